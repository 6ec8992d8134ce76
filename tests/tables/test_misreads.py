"""Inputs that are easily read wrong give the right values, or a refusal that names the cause."""

import io
from datetime import timedelta

import numpy as np
import openpyxl
import pytest

from adaboost_lesson import AdaBoost, read_table
from adaboost_lesson.tables.table import ChoiceNeeded, Refusal
from tests.tables.test_columns import read

random = np.random.default_rng(1)
ROWS = np.arange(60)


def labelled(labels, **options):
    return read_table(
        ("v,y\n" + "".join(f"{at / 2},{y}\n" for at, y in enumerate(labels))).encode(), **options
    )


@pytest.mark.parametrize("labels", ["no|No|Yes|YES|no ", "no|no|Yes|Yes|no", "n|n|Y|Y|n"])
def test_yes_is_positive_in_any_letter_case(labels):
    table = labelled(labels.split("|"))
    assert [name.lower()[0] for name in table.classes] == ["n", "y"]
    assert AdaBoost().fit(table.X, table.y).predict_proba(table.X)[2, 1] > 0.5


@pytest.mark.parametrize(
    ("labels", "positive"),
    [
        ("yes no Y N", "yes"),
        ("yes no Y N", None),
        ("yes Y", None),
        ("yes no 1 0", None),
        ("Male Female M F", "Male"),
        ("positive negative pos", None),
        ("non-smoker smoker nonsmoker", None),
        ("setosa versicolor versicolour", None),
        ("Iris-setosa Iris-versicolor Iris-virginica setosa", None),
        ("yes " * 10 + "no " * 10 + "yse", None),
        ("benign " * 10 + "malignant " * 10 + "malignent", None),
    ],
)
def test_one_class_in_two_spellings_is_refused(labels, positive):
    with pytest.raises(Refusal, match="look like one class") as refusal:
        labelled(labels.split() * 3, positive=positive)
    assert (refusal.value.option, "keep=" in refusal.value.cause) == ("keep", False)
    assert len(labelled(labels.split() * 3, keep="y").classes) == len(set(labels.split()))


@pytest.mark.parametrize(
    "labels",
    [
        "Iris-setosa|Iris-versicolor|Iris-virginica",
        "A|AB|B|O",
        "A|A+|A-|B",
        "I|II|III|IV",
        "stage II|stage III|stage IV",
        "acc|good|unacc|vgood",
        "high|low|very high",
        "neutral|satisfied|unsatisfied",
        "class 1|class 10|class 2",
        "Female|Male|Other",
        "3|4|5|9|10",
        "|".join(map(str, range(26))),
    ],
)
def test_several_classes(labels):
    names = labels.split("|")
    table = labelled(names[::-1] * 4)
    assert table.classes == tuple(names) == tuple(map(str, np.unique(table.y)))
    assert list(map(str, table.y)) == names[::-1] * 4


@pytest.mark.parametrize(
    "labels",
    [
        random.integers(5000, 9000, 400),
        random.integers(20, 40, 400),
        [1.5, 2.5, 3.1] * 9,
        ["$5", "$6", "$9"] * 9,
    ],
)
def test_a_quantity_is_no_label(labels):
    with pytest.raises(Refusal, match="is a quantity") as refusal:
        labelled(labels)
    assert refusal.value.option == "label"


@pytest.mark.parametrize(
    ("name", "values"),
    [
        ("X", [n for n in range(180) if n % 6 in (1, 5)]),
        ("X", np.sort(random.choice(600, 60, replace=False)) + 1),
        ("Kunde", np.sort(random.choice(150, 60, replace=False))),
        ("Participant", ROWS // 2 + 1),
        ("Proband", ROWS // 2 + 1),
        ("Proband", ROWS // 5 + 1),
        ("Proband", ROWS // 3 + 101),
        ("Proband", np.repeat(np.arange(1, 31), random.integers(1, 4, 30))),
        ("Proband", [f"P{n // 2}" for n in ROWS]),
        ("custid", 1000 + 37 * ROWS),
        ("Kunde", 1000 + 37 * ROWS),
        ("Kunde", 9000 - 10 * ROWS),
        ("Kunde", 1000 + np.cumsum(random.integers(30, 45, 60))),
        ("Kunde", np.where(ROWS == 7, 6, ROWS)),
        ("Kunde", ROWS + 5000 * (ROWS >= 30)),
        ("Kunde", ROWS % 30),
    ],
)
def test_a_numbering_is_left_out_whatever_its_name(name, values):
    table = read(values, name)
    assert (table.feature_names, table.identifiers) == (["other"], [name])
    assert "keep=" in " ".join(table.notes) and "keep=" not in " ".join(table.plain_notes)


@pytest.mark.parametrize("rows", [20, 60, 600, 20_000])
def test_measurements_by_which_the_file_is_sorted_stay(rows):
    draws = np.random.default_rng(rows)
    for values in (
        draws.normal(120, 15, rows).round(),
        draws.lognormal(10.5, 0.4, rows).round(-2),
        draws.lognormal(10.5, 0.4, rows).round(),
        draws.integers(18, 80, rows),
        draws.integers(1, 11, rows),
        draws.poisson(4, rows),
        np.arange(rows) % 4 * 50,
    ):
        assert read(np.sort(values)).feature_names == ["v", "other"]


@pytest.mark.parametrize("merged", [False, True])
def test_an_id_under_a_header_of_two_rows(merged):
    rows = [["Body", None, "ID", "Result"], ["arm", "leg", None, None]]
    rows += [[at % 7 + 0.5, at % 5, 1000 + at**3, at // 30] for at in range(60)]
    content = "".join(
        ",".join("" if cell is None else str(cell) for cell in row) + "\n" for row in rows
    ).encode()
    table = read_table(merge(rows, "A1:B1", "C1:C2", "D1:D2") if merged else content)
    assert (table.feature_names, table.label, len(table.y)) == (["arm", "leg"], "Result", 60)


def merge(rows, *ranges):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    for cells in ranges:
        book.active.merge_cells(cells)
    book.save(file)
    return file.getvalue()


def test_cells_merged_down_a_column():
    rows = [["town", "y"], ["Oslo", 0], [None, 1], ["Rome", 1], [None, 1]]
    table = read_table(merge(rows, "A2:A3", "A4:A5"))
    assert (table.X.ravel().tolist(), table.y.tolist()) == ([0, 0, 1, 1], [0, 1, 1, 1])


@pytest.mark.parametrize(
    ("texts", "numbers"),
    [
        ("54|61 kg|70kg", [54, 61, 70]),
        (" $-   | $12.00 | $(3.50)|7", [0, 12, -3.5, 7]),
        ("0|5%|7.5 %", [0, 5, 7.5]),
        ("1 year|2 years|10 years", [1, 2, 10]),
        ("USD 1,200|USD 35", [1200, 35]),
        ("12.50-|3.00", [-12.5, 3]),
        ("40 m²|55 m²", [40, 55]),
        ("１２|−3|'7'", [12, -3, 7]),
    ],
)
def test_numbers_among_their_like(texts, numbers):
    assert read(texts.split("|") * 2).X[:, 0].tolist() == numbers * 2


@pytest.mark.parametrize(
    ("usual", "odd"),
    [
        ("{}%", "4"),
        ("{}k", "900"),
        ("{}.2", "<0.5"),
        ("{}", ">100"),
        ("{}", "10²"),
        ("{}", "2½"),
        ("{}", "2-"),
        ("{}", "2+"),
        ("{}", "3-4"),
        ("{}", "500 g"),
        ("{} kg", "120 lb"),
        ("${}", "€4"),
    ],
)
@pytest.mark.parametrize(("distinct", "odd_rows"), [(4, 1), (40, 1), (40, 15)])
def test_an_odd_cell_among_numbers_is_refused(usual, odd, distinct, odd_rows):
    values = [odd] * odd_rows + [usual.format(1 + at % distinct) for at in range(40)]
    with pytest.raises(Refusal, match=r"'v' holds numbers.*row 2 has"):
        read(values)
    assert f"v = {odd}" in read(values, keep="v").feature_names


@pytest.mark.parametrize(
    "texts", ["1st|2nd|3rd|3rd|3rd", "10-19|20-29|30-39", "0|0|0|low|high", "<=30|31-40|>40"]
)
def test_names_with_digits_are_categories(texts):
    assert len(read(texts.split("|") * 5).features) == 4


def test_tickets_are_ids_although_most_are_numbers():
    tickets = [f"PC {n}" if n % 4 == 0 else str(n) for n in random.integers(10_000, 400_000, 60)]
    assert read(tickets, "Ticket").identifiers == ["Ticket"]


@pytest.mark.parametrize("separator", ",;")
@pytest.mark.parametrize("odd", ["1,5", "1234,567", "0,500", "1,2345"])
def test_a_late_misplaced_thousands_separator_is_refused(odd, separator):
    with pytest.raises(Refusal, match="row 302"):
        read([f"{1000.5 + 7 * at:,}" for at in range(300)] + [odd], separator=separator)


def days(texts, **options):
    return read(texts, **options).X[:, 0].astype("datetime64[D]").astype(str).tolist()


def test_years_of_two_digits():
    unclear = ["23/12/31", "24/01/15", "24/02/29"]
    with pytest.raises(ChoiceNeeded, match="day or the year first"):
        read(unclear)
    with pytest.raises(ChoiceNeeded, match="day or the year first"):
        read([date.replace("/", ".") for date in unclear])
    assert days(unclear, dayfirst=False) == ["2023-12-31", "2024-01-15", "2024-02-29"]
    assert days(["99/12/31", "00/01/15"]) == ["1999-12-31", "2000-01-15"]
    assert days(["31/12/23", "15/01/24", "02/02/24"]) == ["2023-12-31", "2024-01-15", "2024-02-02"]
    for births in (["15/03/55", "28/07/71", "21/01/02"], ["15-Mar-55", "28-Jul-71", "21-Jan-02"]):
        assert days(births) == ["1955-03-15", "1971-07-28", "2002-01-21"]
    with pytest.raises(Refusal, match="century"):
        read(["15/03/35", "28/07/51", "21/01/72"])


@pytest.mark.parametrize(
    "texts",
    [
        ["45:10", "1:00:10"],
        ["12:10", "1:00:10"],
        ["2024-03-01 10:00 CET", "2024-07-01 10:00 CEST"],
        ["45:10.5", "46:00.1"],
    ],
)
def test_times_with_two_readings_are_refused(texts):
    with pytest.raises(Refusal, match=r"'v' holds (time|date)s.*row 2"):
        read(texts)


@pytest.mark.parametrize("word", ["today", "now"])
def test_a_word_is_not_read_as_the_present_moment(word):
    with pytest.raises(Refusal, match=f"holds dates.*'{word}'"):
        read(["2024-01-02", "2024-02-03", word, "2024-05-05"])


def test_durations(workbook):
    rows = [["took", "y"], [timedelta(minutes=45), 0], [timedelta(hours=26.5), 1], [timedelta(hours=120), 1]]
    for content in (workbook(Data=rows), b"took,y\n0 days 00:45:00,0\n1 days 02:30:00,1\n120:00:00,1\n"):
        assert read_table(content).X.ravel().tolist() == [0.75, 26.5, 120]


@pytest.mark.parametrize("column", [0, 1, 2])
@pytest.mark.parametrize(("first", "second"), [(11, 36), (11, 12), (250, 280)])
def test_ditto_marks_swallow_no_rows(column, first, second):
    rows = [[f"t{at % 3}", f"u{at % 4}", "ab"[at % 2]] for at in range(300)]
    rows[first][column] = rows[second][column] = '"'
    with pytest.raises(Refusal, match=f"quotation mark in line {first + 2}"):
        read_table(("town,use,y\n" + "".join(",".join(row) + "\n" for row in rows)).encode())


def test_letter_case_matters_only_in_genotypes():
    assert read(["AA", "Aa", "aa"] * 3).feature_names[:3] == ["v = AA", "v = Aa", "v = aa"]
    assert len(read(["AaBb", "aabb", "AABB", "Aabb"] * 3).features) == 5
    assert read(["Own", "own", "rent"] * 3).feature_names == ["v = rent", "other"]


def test_wekas_quotation_marks():
    table = read_table(b"'the purpose',class\n'new car',good\nradio/tv,bad\n'used car','good'\n")
    assert (table.feature_names[0], table.classes) == ("the purpose = new car", ("bad", "good"))


@pytest.mark.parametrize(
    ("encoding", "words"),
    [
        ("shift_jis", "年齢 地域 結果 大阪 東京 不合格 合格"),
        ("big5", "年齡 地區 結果 台北 高雄 拒絕 核准"),
        ("cp949", "나이 지역 결과 부산 서울 거절 승인"),
        ("cp1251", "возраст город итог Казань Москва да нет"),
        ("cp1250", "wiek miejscowość wynik Gdańsk Łódź nie tak"),
    ],
)
def test_encodings_of_other_scripts(encoding, words):
    age, town, label, *values = words.split()
    rows = [f"{age},{town},{label}"] + [f"{at}.5,{values[at % 2]},{values[2 + at // 15]}" for at in range(30)]
    table = read_table("\n".join(rows).encode(encoding))
    assert (table.feature_names, table.classes) == ([age, f"{town} = {values[1]}"], tuple(values[2:]))
    second = read_table("\n".join(rows[:2]).encode(encoding), like=table)
    assert second.X.tolist() == [[0.5, 0]]


def test_pounds_from_windows():
    table = read_table('annual income,approved\n"£12,000",yes\n£900,no\n'.encode("cp1252"))
    assert (table.X.ravel().tolist(), table.features[0].detail) == ([12000, 900], "£")


def test_a_workbook_with_a_password():
    wrapped = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(1000) + "EncryptedPackage".encode("utf-16-le")
    with pytest.raises(Refusal, match="protected by a password"):
        read_table(wrapped)


@pytest.mark.parametrize("form", ["{}h 30m", "{}'11\"", "{}/64", "{}²", "${}.5K", "-{}:30"])
def test_many_quantities_in_an_unknown_form_are_not_taken_for_ids(form):
    with pytest.raises(Refusal, match="row 2"):
        read([form.format(at) for at in range(1, 40)])


def test_many_numbers_beside_one_common_word_are_refused():
    with pytest.raises(Refusal, match="row 2 has 'ND'"):
        read(["ND"] * 40 + [at / 4 for at in range(20)])


def test_weekdays_and_ordinals():
    assert days(["Mon, 04 Jan 2027", "March 3rd, 2024"]) == ["2027-01-04", "2024-03-03"]


@pytest.mark.parametrize("last", ["average,3,1", "total,3,1,b"])
def test_a_last_row_of_data_is_no_row_of_totals(last):
    rows = [
        row[: len(last.split(","))]
        for row in (["c", "v", "w", "y"], ["low", "1", "0", "a"], ["high", "2", "1", "b"])
    ]
    assert len(read_table("\n".join([*map(",".join, rows), last]).encode()).y) == 3

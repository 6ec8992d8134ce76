"""A second file is read like the first, so that a model fitted on one can predict the other."""

import pickle

import numpy as np
import pytest
from sklearn.model_selection import train_test_split

from adaboost_lesson import boost, read_table
from adaboost_lesson.tables.table import Refusal, read_cells, sheet_names

COLOURS = b"colour,y\n" + b"red,yes\nblue,no\ngreen,no\n" * 4
PEOPLE = """id,weight,born,room,income
1,54 kg,31/01/1970,007,<=50K
2,80.5 kg,02/01/1970,B,>50K
3,61 kg,03/01/1970,A,<=50K
4,90 kg,04/01/1970,?,>50K
"""


@pytest.fixture(scope="module")
def people():
    return read_table(PEOPLE.encode())


def test_other_categories_are_refused_without_like_and_right_with_it():
    table, second = read_table(COLOURS), b"colour,y\n" + b"red,yes\nyellow,no\nwhite,no\n" * 2
    run = boost(train_test_split(table.X, shuffle=False)[0], table.y[:9], 5)
    with pytest.raises(ValueError, match="like="):
        run.predict(read_table(second).X[:3])
    new = read_table(second, like=table)
    assert run.predict(new.X).tolist() == new.y.tolist() == ["yes", "no", "no"] * 2
    assert any("new categories" in note and "'white', 'yellow'" in note for note in new.notes)


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("v,y\nblue,0\nred,1", "v,y\nyellow,1\nred,0"),
        ("v,y\nblue,0\nred,1", "v,y\ngreen,0\nred,1"),
        ("v,y\n1 kg,0\n2 kg,1", "v,y\n1 lb,0\n2 lb,1"),
        ("v,y\n1,0\n2,1", "v,y\n2024-01-01,0\n2024-01-02,1"),
        ("v,y\n1,0\n2,1", "v,z\n1,0\n2,1"),
    ],
)
def test_tables_that_are_encoded_differently_do_not_mix(first, second):
    table = read_table(first.encode())
    with pytest.raises(ValueError, match="like="):
        boost(table.X, table.y, 1).predict(read_table(second.encode()).X)


@pytest.mark.parametrize("text", ["colour\nred\nblue\nwhite\n", "Colour,y\nred,\nblue,\nwhite,\n"])
def test_the_label_may_be_absent(text):
    new = read_table(text.encode(), like=read_table(COLOURS))
    assert (new.y, new.X.tolist()) == (None, [[0, 0, 1], [1, 0, 0], [0, 0, 0]])
    assert "not given" in repr(new)


def test_columns_match_by_name_and_keep_their_readings(people):
    new = read_table(b"ROOM;income;extra;born;Weight\n007;>50K.;1;01/02/1970;70,5 kg\n", like=people)
    assert new.feature_names == people.feature_names
    assert (new.X.tolist(), new.y.tolist(), new.classes) == (
        [[70.5, 31, 1, 0, 0, 0]],
        [">50K"],
        people.classes,
    )


def test_a_new_gap_takes_the_median_and_no_row_is_dropped(people):
    new = read_table(
        b"id,weight,born,room,income\n007,,1970-01-02,NA,\n=1+1,3,1970-01-02,A,>50K\n", like=people
    )
    assert new.X.tolist() == [[70.75, 1, 0, 0, 0, 1], [3, 1, 0, 1, 0, 0]]
    assert (new.y.tolist(), new.labelled.tolist()) == ([None, ">50K"], [False, True])
    assert new.cells()[["id", "room"]].to_numpy().tolist() == [["007", "NA"], ["=1+1", "A"]]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("weight,born,room,income\n1,1970-01-01,A,rich", "'rich' in row 2"),
        ("weight,room\n1,A", "lacks.*'born'"),
        ("weight,born,room\n120 lb,1970-01-01,A", "'weight'.*kg.*row 2 has '120 lb'"),
        ("weight,born,room\nheavy,1970-01-01,A", "'weight'.*row 2 has 'heavy'"),
    ],
)
def test_what_does_not_fit_is_named(people, text, message):
    with pytest.raises(Refusal, match=message):
        read_table(text.encode(), like=people)


def test_the_first_file_settles_the_decimal_mark_and_the_positive_class():
    table = read_table(b"v;kind\n1.250,5;cat\n2;dog\n3;emu\n", positive="dog")
    new = read_table(b"v;kind\n1.250;emu\n7;Dog\n", like=pickle.loads(pickle.dumps(table)))
    assert (new.X.ravel().tolist(), new.y.tolist()) == ([1250, 7], [False, True])


def test_files_without_a_header_match_by_place():
    table = read_table(b"no, 39, State\nyes, 50, Private\nno, 38, Private\n", label=0)
    np.testing.assert_array_equal(
        read_table(b"|a remark\n" + b"no, 39, State\n" * 2, like=table).X, table.X[[0, 0]]
    )
    np.testing.assert_array_equal(read_table(b"50, Private\n", like=table).X, table.X[1:2])
    with pytest.raises(Refusal, match="4 columns"):
        read_table(b"1,2,3,4\n", like=table)


def test_cells_as_typed(workbook):
    assert read_cells(b"Class 7\nid;name\n007;NA\n\n1.50;\n").to_numpy().tolist() == [
        ["007", "NA"],
        ["1.50", ""],
    ]
    content = workbook(Notes=[["hello"]], Data=[["id", "v"], ["007", 1.234], [8, 2], [9, 3]])
    assert read_cells(content).to_numpy().tolist() == [["007", "1.234"], ["8", "2"], ["9", "3"]]
    assert (sheet_names(content), sheet_names(COLOURS)) == (["Notes", "Data"], [])


def test_numbers_are_converted_and_codes_and_typed_cells_are_not():
    first = read_table(b"size,room,y\n1.5,007,a\n2.5,B,b\n4,7,a\n", keep="room")
    second = read_table(b"room,size\n007,03.50\n7,1e1\n", like=first)
    assert first.feature_names == ["size", "room = 007", "room = 7", "room = B"]
    assert second.X.tolist() == [[3.5, 1, 0, 0], [10, 0, 1, 0]]
    assert second.cells().to_numpy().tolist() == [["007", "03.50"], ["7", "1e1"]]

"""A file as people save it gives the table of a clean one, or an error that says why not."""

import codecs
import datetime
import decimal
import io
import math

import pyarrow as pa
import pyarrow.ipc
import pyarrow.parquet
import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st

from torchbridge.features.data import tables
from torchbridge.features.data.table_columns import Categories, CategoryRule
from torchbridge.features.data.tabular import delimited
from torchbridge.wire.errors import BridgeError
from torchbridge.wire.errors_pb2 import ERROR_CODE_FILE, ERROR_CODE_LIMIT
from torchbridge.wire.tables_pb2 import ReadTable

CLEAN = 'age,income,city\n34,52000.5,Zürich\n51,1200,"Paris, FR"\n28,-0.25,Oslo\n'
SEMICOLONS = "age;income;city\n34;52000.5;Zürich\n51;1200;Paris, FR\n28;-0.25;Oslo\n"
TABLE = {
    "age": [34, 51, 28],
    "income": [52000.5, 1200, -0.25],
    "city": ["Zürich", "Paris, FR", "Oslo"],
}
AGE, INCOME, CITY = {"name": "age"}, {"name": "income"}, {"name": "city", "is_category": True}


def read(data, columns=(AGE, INCOME, CITY), **options):
    inline = data.encode() if isinstance(data, str) else data
    command = ReadTable(data={"inline": inline}, display_name="a.csv", columns=columns, **options)
    table, cells = tables._read(None, command), {}
    for one in columns:
        name = one["name"]
        cells[name] = tables._tensor(table, [name]).flatten().tolist()
        if one.get("is_category"):
            cells[name] = [table.columns[name].rule.levels[code] for code in cells[name]]
    return cells


def refusal(data, *arguments, code=ERROR_CODE_FILE, **options):
    with pytest.raises(BridgeError) as refused:
        read(data, *arguments, **options)
    assert refused.value.code == code
    return str(refused.value)


SAME = {
    "clean": CLEAN,
    "semicolons": SEMICOLONS,
    "tabs": SEMICOLONS.replace(";", "\t"),
    "bars": SEMICOLONS.replace(";", "|"),
    "BOM": "\ufeff" + CLEAN,
    "CRLF": CLEAN.replace("\n", "\r\n"),
    "CR": CLEAN.replace("\n", "\r"),
    "no last line end": CLEAN.rstrip(),
    "all quoted": '"' + SEMICOLONS.rstrip().replace(";", '","').replace("\n", '"\n"') + '"',
    "spaces after separators": CLEAN.replace(",", ", ").replace(",  ", ", "),
    "a space before a quote": CLEAN.replace("Oslo", ' "Oslo" '),
    "spaces round cells": SEMICOLONS.replace(";", " ; "),
    "empty rows": CLEAN.replace("\n51", "\n\n  \n,,\n51") + ",,\n\n",
    "a title": 'Age by city\n"Made; today",,\n\n' + CLEAN,
    "a title that is a column's name": "City\n" + CLEAN,
    "a title with an open quote": '"Sales\n' + SEMICOLONS,
    "Excel's separator line": "sep=;\n" + SEMICOLONS,
    "other case": CLEAN.replace("age,income,city", "AGE , Income,\u00a0City"),
    "a last empty column": CLEAN.replace("\n", ",\n"),
    "a last separator in the header": CLEAN.replace("city", "city,"),
    "a last separator in the rows": CLEAN.replace("\n", ",\n").replace("city,", "city"),
    "an index column": "".join(f"{at or ''},{one}\n" for at, one in enumerate(CLEAN.splitlines())),
    "a line break in another column": SEMICOLONS.replace("\n", ';"a\nb"\n'),
    "separate accents": CLEAN.replace("ü", "u\u0308"),
    "signs and exponents": CLEAN.replace("1200", "+1.2E+03").replace("-0", "\u2212"),
}


@pytest.mark.parametrize("name", SAME)
def test_an_ordinary_variant_gives_the_same_table(name):
    assert read(SAME[name]) == TABLE


@pytest.mark.parametrize(
    ("data", "advice", "options"),
    [
        (SEMICOLONS.replace(".", ","), "decimal(',')", {"decimal": ","}),
        (CLEAN.replace("1200", '"1,200"'), "decimal('.').thousands(',')", {"thousands": ","}),
        (
            SEMICOLONS.replace(".", ",").replace("52000", "52.000"),
            "decimal(',').thousands('.')",
            {"decimal": ",", "thousands": "."},
        ),
        (SEMICOLONS.replace("52000", "52\u202f000"), "thousands(' ')", {"thousands": " "}),
        (SEMICOLONS.replace("52000", "52'000"), r"thousands('\'')", {"thousands": "'"}),
        (CLEAN.encode("cp1252"), "on line 2: name its encoding", {"charset": ["windows-1252"]}),
        (CLEAN.encode("utf-16"), "the option charset", {"charset": ["UTF-16"]}),
        (codecs.BOM_UTF16_BE + CLEAN.encode("utf-16-be"), "charset", {"charset": ["UTF-16BE"]}),
        (CLEAN.split("\n", 1)[1], "the option names", {"names": list(TABLE)}),
    ],
)
def test_what_is_ambiguous_names_the_option_that_reads_it(data, advice, options):
    assert advice in refusal(data)
    assert read(data, **options) == TABLE


def test_with_no_header_a_decimal_comma_is_no_separator():
    names = ["income", "city"]
    table = read("1,5;Oslo\n2,5;Rome\n", [INCOME, CITY], names=names, decimal=",")
    assert table == {"income": [1.5, 2.5], "city": ["Oslo", "Rome"]}
    assert "2 columns, but 3 on line 1" in refusal("1,2,3\n", [INCOME], names=names)


def test_among_semicolons_a_point_before_three_digits_needs_an_option():
    text = "age;income\n1;1.250\n2;950\n"
    assert "'1.250' on line 2" in refusal(text, [INCOME])
    assert read(text, [INCOME], decimal=".") == {"income": [1.25, 950]}
    assert read(text, [INCOME], decimal=",", thousands=".") == {"income": [1250, 950]}
    assert "'1.25'" in refusal(text.replace("250", "25"), [INCOME], decimal=",", thousands=".")


@pytest.mark.parametrize(
    "cell", ["n/a", "NaN", "inf", "1e39", "#DIV/0!", "$12", "12-", "(12)", "10²", "0x10", "1_0"]
)
def test_a_cell_that_is_no_number_is_named_with_its_line(cell):
    text = "Title\n\n" + CLEAN.replace("Paris, ", "Paris,\n").replace("-0.25", cell)
    message = refusal(text)
    assert f"a.csv has a bad cell at line 7, column 'income': {cell!r}" in message
    assert "line 4, column 'income'" in refusal(CLEAN.replace("-0.25", cell))


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ("", "is empty"),
        ("age,income,city\n\n", "has no rows"),
        (CLEAN.replace("city", "town"), "no column 'city', only ['age', 'income', 'town']"),
        (CLEAN.replace("city", "City,CITY"), "more than one column 'city'"),
        (CLEAN.replace("1200", "1,200"), "3 columns, but 4 on line 3"),
        (CLEAN.replace(",Oslo", ""), "3 columns, but 2 on line 4"),
        (CLEAN.replace('FR"', "FR"), "a quote on line 3 that is never closed"),
        (CLEAN.replace("Oslo\n", '"Oslo'), "a quote on line 4 that is never closed"),
        (CLEAN.replace("Zürich", '"Zürich'), "a quote on line 2 that is never closed"),
        (SEMICOLONS.replace("\n", ";\n").replace("1200", "1;2").replace("FR;", "FR"), "on line 3"),
        (CLEAN.replace("1200", ""), "line 3, column 'income': it has no value"),
        (CLEAN.replace("Oslo", " "), "line 4, column 'city': it has no value"),
        (b"PK\3\4rest", "a workbook"),
    ],
)
def test_a_file_that_does_not_fit_says_why(data, cause):
    assert cause in refusal(data)


def test_a_row_with_only_undeclared_cells_is_no_empty_row():
    text = "id,age\n1,30\n2,\n,\n3,n/a\n4, -999\n"
    assert "line 3" in refusal(text.replace("n/a", "1"), [AGE])
    assert read(text, [{**AGE, "fill_number": 7}], missing=["n/a", "-999"]) == {
        "age": [30, 7, 7, 7]
    }


def test_neither_a_title_nor_a_row_passes_for_the_header():
    for title in "City\n", "City;;\n":
        assert read(title + SEMICOLONS, [CITY]) == {"city": TABLE["city"]}
    assert "has no header" in refusal(CLEAN, [{"name": "Oslo", "is_category": True}])
    answers = [{"name": "y", "is_category": True}]
    assert read("1,n\n2,y\n3,n", answers, names=["x", "y"]) == {"y": ["n", "y", "n"]}
    assert read("X,Y\n1,n", answers, names=["x", "y"]) == {"y": ["n"]}


def test_a_lone_column_may_have_decimal_commas_and_quoted_gaps():
    text = 'age\n1,5\n""\n\n2\n'
    assert read(text, [{**AGE, "fill_number": 7}], decimal=",") == {"age": [1.5, 7, 2]}


def test_a_code_for_no_value_is_read_as_the_other_numbers_are():
    text, marks = "age;x\n9,999;1\n9.999,0;1\n", {"decimal": ",", "thousands": "."}
    table = read(text, [{**AGE, "fill_number": 7}], missing=["9.999"], **marks)
    assert table == {"age": [pytest.approx(9.999), 7]}


def test_a_constant_column_with_a_gap_is_not_scaled_by_its_rounding():
    column = {**AGE, "fill_mean": True, "standardize": True}
    assert read("age,x\n" + "0.1,1\n" * 3 + ",1\n", [column]) == {"age": [pytest.approx(0)] * 4}


def test_a_number_or_a_truth_value_finds_its_level_however_it_is_written():
    rule = CategoryRule(None, "other", ["1.0", "True", "7", "other"])
    column = Categories(torch.arange(4), rule, ["1", "true", "07", "7.00"])
    assert column.encoded().tolist() == [0, 1, 3, 2]


def parquet(table):
    pyarrow.parquet.write_table(table, file := io.BytesIO(), row_group_size=2)
    return file.getvalue()


def arrow(new):
    def write(table):
        with new(file := io.BytesIO(), table.schema) as writer:
            writer.write_table(table, max_chunksize=2)
        return file.getvalue()

    return write


@pytest.mark.parametrize(
    "write", [parquet, arrow(pyarrow.ipc.new_file), arrow(pyarrow.ipc.new_stream)]
)
def test_a_columnar_file_gives_its_numbers_and_categories(write):
    columns = {
        "City": pa.array(TABLE["city"]).dictionary_encode(),
        "age": pa.array(TABLE["age"], pa.uint8()),
        "income": [decimal.Decimal(one) for one in TABLE["income"]],
        "grade": [10.0, None, 9.0],
        "day": [datetime.date(2026, 1, 2)] * 3,
        "tags": [[1]] * 3,
        "reading": pa.array([-999.9, math.nan, 1], pa.float32()),
        "text": ["1", "2", "x"],
    }
    data = write(pa.table(columns))
    assert read(data) == TABLE
    grade = {"name": "grade", "is_category": True, "fill_level": "0"}
    assert read(data, [grade]) == {"grade": ["10", "0", "9"]}
    assert "row 2, column 'grade': it has no value" in refusal(data, [{"name": "grade"}])
    assert "row 3, column 'text': 'x'" in refusal(data, [{"name": "text"}])
    reading = [{"name": "reading", "fill_number": 7}]
    assert read(data, reading, missing=["NaN", "-999.9"]) == {"reading": [7, 7, 1]}
    assert "row 2, column 'reading': nan" in refusal(data, reading)
    assert "date32" in refusal(data, [{"name": "day"}])
    assert "no category" in refusal(data, [{"name": "tags", "is_category": True}])
    assert "damaged or unfinished" in refusal(data[:-40])
    assert "maxBytes" in refusal(data, max_bytes=71, code=ERROR_CODE_LIMIT)


@settings(max_examples=400, deadline=None)
@given(
    st.lists(
        st.lists(st.text('1. "-ex,\n\r', max_size=3) | st.just("1"), min_size=3, max_size=3),
        max_size=3,
    )
)
def test_the_two_readers_of_text_agree(rows):
    def outcome():
        text = "city,age,other\n" + "\n".join(map(",".join, rows))
        try:
            return read(text, [{**CITY, "fill_level": "?"}, {**AGE, "fill_number": 0}])
        except BridgeError as error:
            return str(error)

    usual = outcome()
    with pytest.MonkeyPatch.context() as patches:
        patches.setattr(delimited, "typed", lambda *_: None)
        assert outcome() == usual


def test_a_regular_file_takes_the_fast_reader(monkeypatch):
    monkeypatch.delattr(delimited, "as_text")
    for name in "clean", "semicolons", "CRLF", "all quoted", "a title":
        assert read(SAME[name]) == TABLE
    gaps = [{**AGE, "fill_number": 7}, {**CITY, "fill_level": "?"}]
    assert read('age,city\n,"a "\n1,\n\n', gaps) == {"age": [7, 1], "city": ["a", "?"]}

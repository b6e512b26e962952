"""Counts a corpus on Spark into the frequency file that `etascope count --raw` writes.

See docs/importing.md for its use and docs/formats.md for the file.
"""

import argparse
import json
import re
from datetime import date as calendar_date
from functools import cache
from pathlib import Path

from pyspark.sql import SparkSession, functions as F

from records import record_rows

HERE = Path(__file__).resolve().parent
STYLE_WORDS = HERE / "../../src/counts/style-words.json"
DOI = r"\b10\.\d{4,9}/\S+"

CELL = ["field", "group", "period"]
COLUMNS = "kind string, field string, group string, period string, word string, count long, documents long, value string"

# The same set as in src/corpus/count/markers.ts.
COMMON_MARKERS = "across additionally comprehensive crucial enhancing exhibited insights notably particularly within"

# A year, then perhaps a month: 2024, 2024-3, 2024/03/09, 20240309, or a date or timestamp column.
DATE = r"^\s*([12]\d{3})(?:[-/.](1[0-2]|0?[1-9])(?!\d)|(1[0-2]|0[1-9])(?:\d\d)?(?!\d)|(?!\d))"
NEW_YEAR = r"^\s*\d{4}(?:[-/.]0?1[-/.]0?1|0101)(?!\d)"

# The databases that write 1 January for an unknown day, by their columns, as in src/corpus/read/layouts/known.ts.
PADDING_SOURCES = [
    {"abstractinvertedindex"},
    {"displayname", "publicationyear"},
    {"workid", "title"},
    {"lensid"},
    {"paperid"},
    {"corpusid"},
    {"paperabstract"},
    {"publicationid", "pubyear"},
    {"eid", "title"},
    {"authorstring", "pubyear"},
]

# What programs show for a missing date, as in src/corpus/read/dates/record-date.ts.
PLACEHOLDER = r"^\s*(?:1899-12-3[01]|(?:1900|1904|1970)-01-01|1900\s*$)"


@cache
def word_pattern():
    """Letters, digits and the underscore. Those newer than Java 17's tables come from Spark's ICU."""
    icu = SparkSession.active()._jvm.com.ibm.icu.text
    newer = icu.UnicodeSet("[[[:L:][:N:]]-[:age=13.0:]]")
    ends = ((newer.getRangeStart(i), newer.getRangeEnd(i)) for i in range(newer.getRangeCount()))
    ranges = "".join(rf"\x{{{first:x}}}-\x{{{last:x}}}" for first, last in ends)
    return rf"[\p{{L}}\p{{N}}_[[^\x00-\x7f]&&[{ranges}]]]+"


def tokens(text):
    """The words of a text, as src/text/tokenize.ts defines them."""
    return F.regexp_extract_all(F.lower(text), F.lit(word_pattern()), 0)


def pads_years(records, date):
    """Whether 1 January stands for a year alone: in a database that pads, or where no other day occurs."""
    names = {re.sub(r"[\W_]", "", name.lower()) for name in records.columns}
    if any(signs <= names for signs in PADDING_SOURCES):
        return True
    values = (value for row in records.head(5) for value in row if isinstance(value, str))
    if any(re.search(r"/(lens|openalex)\.org/", value) for value in values):
        return True
    return records.where((F.length(period(date)) > 4) & ~date.rlike(NEW_YEAR)).isEmpty()


def period(date):
    year, month, packed_month = (F.regexp_extract(date, DATE, part) for part in (1, 2, 3))
    month = F.concat(month, packed_month)
    return F.when(month == "", year).otherwise(F.concat_ws("-", year, F.lpad(month, 2, "0")))


def read_documents(spark, args):
    """One row a record: its group, its period and the words of each field."""
    csv = dict(header=True, multiLine=True, escape='"') if args.format == "csv" else {}
    records = spark.read.load(args.inputs, format=args.format, mode="FAILFAST", **csv)

    def column(expression):
        return F.coalesce(F.expr(expression).cast("string"), F.lit("")) if expression else F.lit("")

    date = column(args.date)
    is_padded = date.rlike(NEW_YEAR) & F.lit(bool(args.date) and (args.padded or pads_years(records, date)))
    dated = F.when(is_padded, F.substring(period(date), 1, 4)).otherwise(period(date))
    today = calendar_date.today()
    is_late = dated > f"{today.year + 1}-{today.month:02}"
    return records.select(
        F.trim(column(args.group)).alias("group"),
        dated.alias("period"),
        (is_late | F.when(is_padded, dated == "1900").otherwise(date.rlike(PLACEHOLDER))).alias("implausible"),
        tokens(column(args.text)).alias("abstract"),
        tokens(column(args.title)).alias("title"),
        F.lower(F.regexp_extract(column(args.doi), DOI, 0)).alias("doi"),
        *(F.substring(column(name), 1, 120).alias(f"covariate:{name}") for name in args.keep),
    )


def count(documents, markers, prune_below):
    """The total, word and marker rows."""
    texts = documents.unpivot(["group", "period"], ["abstract", "title"], "field", "words")
    texts = texts.where(F.size("words") > 0)

    def rows(kind, entries):
        sums = (F.sum(name).alias(name) for name in ("count", "documents"))
        return entries.groupBy(*CELL, "word").agg(*sums).withColumn("kind", F.lit(kind))

    def per_text(word, occurrences, counts_as_document):
        values = dict(word=F.lit(word), count=occurrences, documents=counts_as_document)
        return texts.withColumns(values)

    def each(words, occurrences, in_documents):
        entries = texts.select(*CELL, F.explode(words).alias("word"))
        return entries.withColumns(dict(count=F.lit(occurrences), documents=F.lit(in_documents)))

    words = rows("word", each("words", 1, 0).union(each(F.array_distinct("words"), 0, 1)))
    if prune_below > 1:
        sums = words.groupBy("field", "word").agg(F.sum("count").alias("all"))
        words = words.join(sums.where(F.col("all") >= prune_below), ["field", "word"], "semi")

    result = rows("total", per_text("", F.size("words"), F.lit(1))).unionByName(words)
    for name, members in markers.items():
        found = F.arrays_overlap("words", F.lit(members).cast("array<string>")).cast("long")
        result = result.unionByName(rows("marker", per_text(name, F.lit(None).cast("long"), found)))
    return result


def write_one_file(spark, rows, out):
    """Spark writes a folder of parts, on any file system. This moves the only part to `out`."""
    rows.repartition(1).sortWithinPartitions("kind", "field", "word", "group", "period").write.parquet(
        f"{out}.parts", mode="overwrite", compression="zstd"
    )
    path = spark._jvm.org.apache.hadoop.fs.Path
    files = path(out).getFileSystem(spark._jsc.hadoopConfiguration())
    (part,) = files.globStatus(path(f"{out}.parts/part-*"))
    if files.isFile(path(out)):
        files.delete(path(out), False)
    if files.exists(path(out)) or not files.rename(part.getPath(), path(out)):
        raise SystemExit(f"{out} cannot be written; take the file from {out}.parts.")
    files.delete(path(f"{out}.parts"), True)


def parse_arguments():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("inputs", nargs="+", help="files, folders or globs")
    parser.add_argument("--out", required=True, help="the frequency file to write")
    parser.add_argument("--format", default="parquet", help="parquet, json (lines), csv, orc…")
    parser.add_argument("--text", default="abstract", help="a column or a Spark SQL expression")
    for name in ("title", "date", "group", "doi"):
        parser.add_argument(f"--{name}", help="a column or a Spark SQL expression")
    parser.add_argument("--padded", action="store_true", help="1 January stands for a year alone")
    parser.add_argument("--keep", nargs="+", default=[], help="further columns to keep for each abstract")
    parser.add_argument("--no-records", action="store_true", help="write word counts alone")
    parser.add_argument("--name", help="the corpus's name")
    parser.add_argument("--markers", nargs="+", default=[], help="files of words, a marker set each")
    parser.add_argument("--prune-below", type=int, default=1, help="leave out rarer words")
    return parser.parse_args()


def read_markers(spark, paths):
    """The default marker set and the user's own, as sorted words."""
    sets = {"common": COMMON_MARKERS, **{Path(p).stem: Path(p).read_text("utf-8") for p in paths}}
    words = (F.array_sort(F.array_distinct(tokens(F.lit(text)))) for text in sets.values())
    return dict(zip(sets, spark.range(1).select(*words).first()))


def main():
    args = parse_arguments()
    spark = SparkSession.builder.appName("etascope count").getOrCreate()
    spark.conf.set("spark.sql.session.timeZone", "UTC")
    # Java's own lower-casing differs from JavaScript's at a final sigma.
    spark.conf.set("spark.sql.icu.caseMappings.enabled", "true")
    markers = read_markers(spark, args.markers)

    documents = read_documents(spark, args)
    undated = (F.col("period") == "") & F.lit(bool(args.date))
    fate = F.when(F.size("abstract") == 0, "no abstract").when(undated, "no date")
    fate = fate.when(F.col("implausible"), "implausible date").otherwise("counted")
    documents = documents.withColumn("fate", fate).persist()
    report = dict(documents.groupBy("fate").count().collect())
    print("Records:", report)
    if "counted" not in report:
        raise SystemExit("No record has both an abstract and a date; check --text and --date.")

    meta = {
        "format": "etascope-frequencies",
        "version": "1",
        "name": args.name or Path(args.out).stem,
        "cleaning": "none",
        "prunedBelow": str(args.prune_below),
        **{f"markers:{name}": " ".join(words) for name, words in markers.items()},
    }
    counted = documents.where("fate = 'counted'")
    counts = count(counted, markers, args.prune_below)
    if not args.no_records:
        spark.sparkContext.addPyFile(str(HERE / "records.py"))
        records, rate, higher = record_rows(spark, counted, json.loads(STYLE_WORDS.read_text("utf-8")).split())
        counts = counts.unionByName(records, allowMissingColumns=True)
        meta["samplingRate"] = str(rate)
    if higher:
        meta["groupSamplingRates"] = json.dumps(higher, separators=(",", ":"))

    header = [("meta", "", "", "", key, None, None, value) for key, value in meta.items()]
    rows = spark.createDataFrame(header, COLUMNS).unionByName(counts, allowMissingColumns=True)
    write_one_file(spark, rows, args.out)


if __name__ == "__main__":
    main()

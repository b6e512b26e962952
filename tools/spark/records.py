"""The record of each abstract, as docs/formats.md describes it under "Records"."""

from collections import Counter
from functools import lru_cache

from pyspark.sql import functions as F

MAX_SAMPLED = 500_000
MIX_1, MIX_2 = 0x9E3779B97F4A7C15, 0xD6E8FEB86659FD93
MASK = 2**64 - 1


def mix(low, high):
    mixed = low * MIX_1 & MASK
    return ((mixed ^ mixed >> 32) + high) * MIX_2 & MASK


@lru_cache(maxsize=2**18)
def word_hash(word):
    """The same as in src/corpus/count/kernel/scan.as.ts."""
    data = word.encode()
    number = lambda start: int.from_bytes(data[start : start + 8], "little")
    if len(data) <= 16:
        return mix(number(0), number(8))
    folded = 0
    for start in [*range(0, len(data) - 8, 8), len(data) - 8]:
        folded = mix(folded, number(start))
    return mix(folded, 0xFF << 56 | len(data))


def text_key(words):
    key = 0
    for word in words:
        key = ((key << 27 & MASK | key >> 37) ^ word_hash(word)) * MIX_1 & MASK
    return key


def doi_key(doi):
    """The 64-bit FNV-1a hash."""
    key = 0xCBF29CE484222325
    for byte in doi.encode():
        key = (key ^ byte) * 0x100000001B3 & MASK
    return key


def style_code(words, places):
    code, previous = bytearray(), -1
    for place, count in sorted(Counter(places[word] for word in words if word in places).items()):
        varint = 2 * (place - previous - 1) + (count > 1)
        while varint > 127:
            code.append(varint & 127 | 128)
            varint >>= 7
        code.extend([varint, min(count, 255)] if count > 1 else [varint])
        previous = place
    return bytes(code)


def sampling_rate(records):
    """The largest power of a half at which the sample has at most MAX_SAMPLED abstracts."""
    rate = 1
    while records.where(F.col("rank") < rate).count() > MAX_SAMPLED:
        rate /= 2
    return rate


def group_rate(size):
    """A small group is kept whole, and a larger one keeps about 500 to 1,000 abstracts at least."""
    rate = 1.0
    while rate * size > MAX_SAMPLED / 500:
        rate /= 2
    return rate


def record_rows(spark, documents, style_words):
    """The style-word and record rows, their sampling rate, and the higher rates of small groups."""
    places = {word: place for place, word in enumerate(style_words)}

    @F.udf("key binary, rank double, doi_key binary, style binary")
    def describe(words, doi):
        key = text_key(words)
        doi_bytes = doi_key(doi).to_bytes(8, "little") if doi else None
        return key.to_bytes(8, "little"), (key >> 32) / 2**32, doi_bytes, style_code(words, places)

    covariates = [documents[f"`{name}`"] for name in documents.columns if name.startswith("covariate:")]
    records = documents.select("group", "period", F.size("abstract").alias("count"), *covariates, describe("abstract", "doi").alias("record"))
    records = records.select("*", "record.*").drop("record").persist()
    rate = sampling_rate(records)

    sizes = records.groupBy("group").count().collect() if rate < 1 else []
    higher = sorted([group, own] for group, size in sizes if (own := group_rate(size)) > rate)
    by_group = F.create_map(*[F.lit(item) for pair in higher for item in pair])[F.col("group")] if higher else F.lit(rate)

    style = F.when(F.col("rank") < F.coalesce(by_group, F.lit(rate)), F.col("style"))
    rows = records.withColumns(dict(kind=F.lit("record"), field=F.lit("abstract"), style=style)).drop("rank")
    listed = spark.createDataFrame([("style-word", *item) for item in places.items()], "kind string, word string, count long")
    return listed.unionByName(rows, allowMissingColumns=True), rate, higher

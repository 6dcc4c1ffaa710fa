#!/usr/bin/env python3
"""Writes resources/vectors/english.bin from spaCy's English model, en_core_web_lg.

Usage: word-vectors.py [FILE], with a Python that has spaCy and that model (conda-forge: spacy-model-en_core_web_lg).

The file holds one line of words, commonest first; one line of stop words; and then, for each word, 300 signed bytes.
"""
import pathlib
import re
import sys

import numpy
import spacy

WORD_COUNT = 30_000
TELLING_IN_A_FORM = {"amount", "call", "first", "full", "last", "name"}
EMPTY_IN_A_FORM = {"choose", "enter", "input", "optional", "required", "select", "type"}

model = spacy.load("en_core_web_lg")
vectors = model.vocab.vectors
# The model lists its words in order of frequency.
spellings = (model.vocab.strings[key] for key in vectors.key2row)
words = [word for word in spellings if re.fullmatch("[a-z]{2,}", word)][:WORD_COUNT]
stop_words = set(filter(str.isalpha, model.Defaults.stop_words)) - TELLING_IN_A_FORM | EMPTY_IN_A_FORM

table = numpy.array([model.vocab.get_vector(word) for word in words])
# All words share a direction, which would make any two phrases look alike.
table -= table.mean(axis=0)
table *= 127 / numpy.abs(table).max(axis=1, keepdims=True)

default = pathlib.Path(__file__).resolve().parent.parent / "resources/vectors/english.bin"
lines = " ".join(words) + "\n" + " ".join(sorted(stop_words)) + "\n"
pathlib.Path(sys.argv[1] if sys.argv[1:] else default).write_bytes(
    lines.encode() + table.round().astype(numpy.int8).tobytes()
)

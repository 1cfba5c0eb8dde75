import math
import random
import warnings

import numpy as np
import pytest
from conftest import python

import naivebayes as nb


@pytest.fixture(scope="session")
def jieba(tmp_path_factory):
    with warnings.catch_warnings(action="ignore"):
        import jieba
    cutter = jieba.Tokenizer()
    cutter.tmp_dir = tmp_path_factory.mktemp("jieba")
    return cutter


@pytest.mark.parametrize(
    ("settings", "text", "expected"),
    [
        ({}, "Ｆree 发票, Straße! Isn’t 'it'", "free|发票|strasse|isn't|it"),
        ({}, "Привет café cafe\u0301 a 我", "привет|café|café|a|我"),
        ({}, "v\u200bia\xadgra", "viagra"),
        ({}, "发\u200b票 ⼀起", "发票|一起"),
        ({"chinese": "chars"}, "发票ok", "发|票|ok"),
        ({"chinese": "bigrams"}, "开发票，好", "开发|发票|好"),
        ({"chinese": "spaces"}, "代开发票 好", "代开发票|好"),
        ({"user_words": ["代开", "C++"]}, "代开发票 c++", "代开|发票|c++"),
        ({"stopwords": "en"}, "The price is not low", "price|not|low"),
        ({"stopwords": "zh"}, "我的发票", "发票"),
        ({"stopwords": ["Isn't"]}, "it isn’t", "it"),
        ({"ngrams": 2}, "a b c", "a|b|c|a b|b c"),
        ({"min_length": 2}, "a bc 我 发票", "bc|发票"),
        ({"punctuation": True}, "$5, 好！", "$|5|,|好|!"),
        ({"drop": ["numbers"]}, "12 b2 ３", "b2"),
        ({"drop": ["urls"]}, "see http://a.cn/x?y=1 now", "see|now"),
        ({"drop": ["non-han"]}, "ok 发票 12", "发票"),
    ],
)
def test_tokens(settings, text, expected):
    assert nb.Tokenizer(**settings)(text) == expected.split("|")


@pytest.mark.parametrize("chinese", ["chars", "bigrams"])
@pytest.mark.parametrize("punctuation", [False, True])
def test_tokens_do_not_depend_on_the_rest_of_the_text(chinese, punctuation):
    """Mostly ASCII and mostly Chinese texts take different paths."""
    tokenize, draw = nb.Tokenizer(chinese, punctuation=punctuation), random.Random(0)
    for _ in range(2000):
        text = "".join(draw.choices("aB1 ,'’é\u0301Ｚ发发⼀㐀。\u200b_™\x1c\ud800", k=8))
        assert tokenize(f"{text} {'x' * 200}")[:-1] == tokenize(f"{text} {'票 ' * 20}")[:-20]


def test_segmentation_equals_jiebas(jieba, mails):
    draw = random.Random(0)
    han = "".join(char for text, _ in mails for char in text if "\u4e00" <= char <= "\u9fd5")
    runs = [han, *("".join(draw.choices(han + "丂龥鿕", k=12)) for _ in range(2000))]
    for mode, guessing in ("words", False), ("jieba", True):
        tokenize = nb.Tokenizer(mode)
        assert list(map(tokenize, runs)) == [jieba.lcut(run, HMM=guessing) for run in runs]


def test_user_words_leave_other_tokenizers_alone():
    assert nb.Tokenizer(user_words=["票代"])("发票代开") == ["发", "票代", "开"]
    assert nb.Tokenizer()("发票代开") == ["发票", "代", "开"]


def test_english_never_loads_jieba_or_its_dictionary():
    script = """
import sys, naivebayes as nb
sys.addaudithook(lambda event, args: event == "open" and "jieba" in str(args[0]) and print(args))
for kind in nb.MultinomialNB, nb.NBSVM:
    kind().fit(["café", "naïve"], [0, 1]).explain("café")
print({"jieba", "sklearn", "numpy"} & set(sys.modules))
"""
    assert python("-W", "error", "-c", script).stdout == "set()\n"


def test_jieba_is_silent():
    result = python("-W", "error", "-c", "import naivebayes as nb; nb.Tokenizer('jieba')('你好')")
    assert result.stderr == ""


@pytest.mark.parametrize(
    "settings", [{"chinese": "x"}, {"stopwords": "fr"}, {"ngrams": 0}, {"drop": ["x"]}]
)
def test_bad_settings_are_named(settings):
    with pytest.raises(nb.InvalidValueError, match=next(iter(settings))):
        nb.Tokenizer(**settings)


def test_idf_formulas():
    docs = ["a b", "a c", "a c", "d"]
    idf = {name: nb.TfidfVectorizer(idf=name).fit(docs).idf_ for name in ("textbook", "plus-one")}
    assert idf["textbook"]["c"] == pytest.approx(math.log(4 / 2))
    assert idf["plus-one"]["c"] == pytest.approx(math.log(4 / 3))


def test_max_features_keeps_the_highest_total_counts():
    assert set(nb.TfidfVectorizer(max_features=1).fit(["a a a b", "b"]).idf_) == {"a"}


def test_keywords():
    vectorizer = nb.TfidfVectorizer(idf="textbook", norm=None).fit(["a b c", "a b", "a", "a"])
    expected = {"b": 3 * math.log(2), "c": math.log(4)}
    assert vectorizer.keywords("a a a a b b b c", top=2) == pytest.approx(expected)


def test_textrank_solves_its_equations():
    tokens = random.Random(0).choices("abcdefghijkl", range(1, 13), k=40)
    words = sorted(set(tokens))
    links = np.zeros((len(words), len(words)))
    for i, first in enumerate(tokens):
        for second in tokens[i + 1 : i + 5]:
            links[words.index(first), words.index(second)] += first != second
    links += links.T
    ranks = np.linalg.solve(np.eye(len(words)) - 0.85 * links / links.sum(0), [0.15] * len(words))
    assert nb.textrank(tokens) == pytest.approx(dict(zip(words, ranks, strict=True)), abs=1e-4)
    assert nb.textrank([]) == {}

import base64
from email.message import EmailMessage

import pytest
from conftest import mail, mbox, write

import naivebayes as nb

GB = "代开发票".encode("gb18030")
GB_SUBJECT = b"Subject: =?gb2312?B?" + base64.b64encode("你好".encode("gbk")) + b"?=\n"


@pytest.mark.parametrize("charset", ["utf-8", "gb18030"])
@pytest.mark.parametrize("transfer", ["base64", "quoted-printable", "8bit"])
@pytest.mark.parametrize("newline", [b"\n", b"\r\n"])
def test_mail_that_the_standard_library_wrote(charset, transfer, newline):
    inner, message = EmailMessage(), EmailMessage()
    inner["Subject"], inner["Received"] = "转发的", "from secret.example"
    inner.set_content("inner text")
    message["Subject"], message["Received"] = "很长的主题 " * 9 + "end", "from secret.example"
    message.set_content("plain twin", charset=charset, cte=transfer)
    message.add_alternative("<p>代开<b>发票</b></p>", subtype="html", charset=charset, cte=transfer)
    message.add_attachment(b"binary words", maintype="application", subtype="pdf")
    message.add_attachment(inner)
    text = nb.read_mail(bytes(message).replace(b"\n", newline))
    assert text == "很长的主题 " * 9 + "end\n代开发票\n转发的\ninner text"


@pytest.mark.parametrize(
    ("data", "expected"),
    [
        (GB_SUBJECT + b"\n" + GB, "你好\n代开发票"),
        (GB_SUBJECT + b"Content-Type: text/plain; charset=us-ascii\n\n" + GB, "你好\n代开发票"),
        (GB_SUBJECT + b"Content-Type: text/plain; charset=default\n\n" + GB, "你好\n代开发票"),
        (GB_SUBJECT + b"Content-Transfer-Encoding: base64\n\n" + GB, "你好\n代开发票"),
        (GB_SUBJECT + b"Content-Type: multipart/mixed; boundary=x\n\n" + GB, "你好\n代开发票"),
        (b"Subject: " + GB + b"\nContent-Type: text/plain; charset=gbk\n\nx", "代开发票\nx"),
        (b"Content-Type: text/plain; charset=gb2312\n\n" + "镕".encode("gbk"), "镕"),
        (b"Subject: =?utf-8?Q?a?=\nContent-Type: text/plain; charset=latin1\n\n\xe9", "a\né"),
        (b"To: a\nbroken line\nReceived: secret\nSubject: s\n\nbody", "s\nbody"),
        (b"Content-Transfer-Encoding: base64\n\naGVsbG8=\n-- \nfooter", "hello\n\n-- \nfooter"),
        (b"Subject: s\n\none stray \xff byte", "s\none stray \ufffd byte"),
    ],
)
def test_mail_as_strangers_write_it(data, expected):
    assert nb.read_mail(data).split() == expected.split()


@pytest.mark.parametrize(
    ("markup", "expected"),
    [
        ("<script>x<y</script><style>p{}</style>a<!-- b -->c", "ac"),
        ("<td>a</td><td>b&amp;&#x43;</td>", "a\nb&C"),
        ("<a href='http://x.cn/?a>b'>go</a>", "go\nhttp://x.cn/?a>b"),
        ("<title>never closed<p>body", "never closed\nbody"),
        ("<div style='display:none'>decoy<div>x</div></div>seen", "seen"),
        (f"a &#{'9' * 5000}; long entity", "a \ufffd long entity"),
    ],
)
def test_html_is_what_a_reader_sees(markup, expected):
    assert nb.read_mail(b"Content-Type: text/html\n\n" + markup.encode()) == expected


def test_the_subject_can_stay_out():
    assert nb.read_mail(mail("s", "body").encode(), subject=False) == "body"


def test_a_garbled_mail_is_refused_with_the_fix():
    with pytest.raises(nb.UnreadableMailError, match="encoding="):
        nb.read_mail(b"Subject: s\n\n" + GB)
    assert nb.read_mail(b"Subject: s\n\n" + GB, encoding="gb18030") == "s\n代开发票"


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_mbox_and_maildir(tmp_path, newline):
    files = {
        "box": mbox(mail("one", "a\n\nFrom here on\n>From there"), mail("two", "b")),
        "dir/cur/1": "Subject: three\n\nc",
        "dir/new/2": "Subject: four\n\nd",
        "dir/tmp/3": "Subject: unfinished\n\n",
        "dir/dovecot-uidlist": "3 V1",
    }
    files = {name: text.replace("\n", newline) for name, text in files.items()}
    found = dict(nb.read_mails(write(tmp_path, files)))
    assert list(found.values()) == [
        "one\na\n\nFrom here on\nFrom there",
        "two\nb",
        "three\nc",
        "four\nd",
    ]
    assert str(tmp_path / "box#2") in found
    with pytest.raises(nb.UnreadableMailError, match="read_mails"):
        nb.read_mail(tmp_path / "box")


def test_a_bad_mail_is_reported_and_the_run_goes_on(tmp_path):
    write(tmp_path, {"a/1.eml": b"Subject: s\n\n" + GB, "a/2.eml": mail("s", "x"), "b/3": "y"})
    with pytest.warns(nb.SkippedMailWarning, match=r"1\.eml"):
        assert len(list(nb.read_mails(tmp_path))) == 2
    corpus = nb.read_corpus(tmp_path)
    with pytest.warns(nb.SkippedMailWarning, match=r"1\.eml"):
        assert (corpus.labels, corpus.texts) == (["a", "b"], ["s\nx", "y"])
    report = nb.evaluate(nb.MultinomialNB().fit(corpus), corpus)
    assert list(report.skipped) == [str(tmp_path / "a" / "1.eml")]

"""The four e-mails, by hand: the table, a tempting shortcut, zeros, and smoothing."""

from math import prod

import naivebayes as nb

HAM, SPAM = "非垃圾邮件", "垃圾邮件"
NEW_MAIL = "创新 预算 广告"

mails = nb.datasets.four_emails()
for text, label in mails:
    print(f"{label}: {text}")

print("\n1. The table, without smoothing\n")
table = nb.BernoulliNB(alpha=0).fit(mails).table()
print(table)


def shortcut(text):
    """For each class, multiply P(class | word) over the words that the class has seen."""
    return {
        label: prod(table.posterior[w][label] for w in text.split() if table.counts[label][w])
        for label in (HAM, SPAM)
    }


print(f"\n2. A shortcut for {NEW_MAIL}\n")
scores = shortcut(NEW_MAIL)
print(f"ham {scores[HAM]}, spam {scores[SPAM]}, P(ham) = {scores[HAM] / sum(scores.values())}")
ham, spam = 0.67 * 1.05, 0.33 * 1
print(
    f"Rounded early, with a slip of 1.05 for 1: {ham:.4f} against {spam}, {ham / (ham + spam):.0%}"
)
print("It is not naive Bayes: it counts the prior once a word, and skips the strongest evidence.")
scores = shortcut(mails[3][0])
print(f"It even calls the spam itself ham: {scores[HAM]} against {scores[SPAM]}.")

print("\n3. Naive Bayes without smoothing\n")
for kind in nb.BernoulliNB, nb.MultinomialNB:
    try:
        kind(alpha=0).fit(mails).classify(NEW_MAIL)
    except nb.ZeroProbabilityError as error:
        print(f"{kind.__name__}: {error}")

for number, kind in (4, nb.BernoulliNB), (5, nb.MultinomialNB):
    print(f"\n{number}. {kind.__name__} with α = 1\n")
    print(kind(alpha=1).fit(mails).derive(NEW_MAIL))

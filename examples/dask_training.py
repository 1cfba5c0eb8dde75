"""Train on a Dask cluster: fit each partition, then merge. Counts add up, so nothing is lost.

    python examples/dask_training.py [CORPUS]

It starts a local cluster. For another, pass its address to Client; its workers need naivebayes.
"""

import sys

import dask.bag
from dask.distributed import Client

import naivebayes as nb


def fit_partition(pairs):
    return nb.MultinomialNB().partial_fit(pairs)  # unlike fit, it accepts an empty partition


def merge_all(models):
    merged = nb.MultinomialNB()
    for model in models:
        merged = merged.merge(model)
    return merged


def train(pairs):
    """One model from a Dask bag of (text, label) pairs."""
    return pairs.reduction(fit_partition, merge_all).compute()


if __name__ == "__main__":
    corpus = nb.read_corpus(sys.argv[1]) if len(sys.argv) > 1 else nb.datasets.demo_mails()
    with Client(n_workers=2, threads_per_worker=1, dashboard_address=None):
        model = train(dask.bag.from_sequence(corpus, npartitions=8))
    alone = nb.MultinomialNB().fit(corpus)
    print(f"{len(model.table().words)} words")
    print(f"Equal to one fit: {model.table().counts == alone.table().counts}")

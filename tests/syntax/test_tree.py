import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from cqe.syntax.tree import make_tree


def best_tree(scores):
    favourites = scores.argmax(axis=1).tolist()
    root, repairs = make_tree(favourites, scores)
    heads = [repairs.get(word, head) for word, head in enumerate(favourites)]
    assert heads[root] == root
    return heads


def log(rows):
    return np.log(np.array(rows, np.float32))


def test_favourite_heads_that_form_a_tree_are_kept():
    assert best_tree(log([[0.1, 0.8, 0.1], [0.1, 0.8, 0.1], [0.7, 0.2, 0.1]])) == [1, 1, 0]


def test_the_less_likely_of_two_roots_takes_its_next_best_head():
    assert best_tree(log([[0.5, 0.1, 0.4], [0.05, 0.9, 0.05], [0.1, 0.8, 0.1]])) == [2, 1, 1]


def test_a_cycle_opens_where_it_costs_least():
    assert best_tree(log([[0.9, 0.05, 0.05], [0.05, 0.05, 0.9], [0.4, 0.5, 0.1]])) == [0, 2, 0]


def test_a_cycle_without_a_root_gets_one():
    assert best_tree(log([[0.1, 0.9], [0.6, 0.4]])) == [1, 1]


@settings(derandomize=True, deadline=None, max_examples=300)
@given(size=st.integers(1, 30), seed=st.integers(0, 2**32), levels=st.sampled_from([1, 3, 1000]))
def test_any_scores_give_one_tree(size, seed, levels):
    scores = -np.random.default_rng(seed).integers(levels, size=(size, size)).astype(np.float32)
    heads = best_tree(scores)
    ancestors = list(range(size))
    for _ in range(size):
        ancestors = [heads[word] for word in ancestors]
    assert len(set(ancestors)) == 1

import numpy as np

from sobremesa.search.elimination import SuccessiveElimination


def eliminate(truth, ratings, playouts=2000):
    chance, spent = np.random.default_rng(0), np.zeros(len(truth), int)

    def sample(which, count):
        spent[which] += count
        return (
            np.array(truth)[which, None]
            + chance.normal(0, 100, count)
            + chance.normal(0, 10, (len(which), count))
        )

    best = SuccessiveElimination(prior_error=4, drop_at=2).run(np.array(ratings, float), sample, playouts)
    return best, spent.tolist()


def test_the_search_overrules_its_ratings_and_drops_hopeless_moves_early():
    best, spent = eliminate(truth=[0, 2, -30], ratings=[1, 0, 0])
    assert best == 1
    assert spent[2] == 32 < spent[1]
    assert sum(spent) <= 2000


def test_with_no_effort_the_search_goes_by_its_ratings():
    assert eliminate(truth=[5, 0], ratings=[0, 1], playouts=0) == (1, [0, 0])

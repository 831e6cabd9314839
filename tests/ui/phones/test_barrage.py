from tests.support.barrage import barrage


def test_seeded_requests_cause_no_crash_and_no_forbidden_step(hall):
    tally = barrage(hall, 560)
    assert tally["steps"] >= 20
    assert all(tally[status] for status in (200, 400, 401, 403, 404, 405, 409, 422))

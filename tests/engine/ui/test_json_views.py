import json


def test_a_foes_card_comes_with_its_details_worked_out(midnight):
    typed = "wizard\nspawn\ncore:flesh_eater\n"
    status, output, _ = midnight("play", "--json", "--quick", "--wizard", "--seed", 1, typed=typed + "\n" * 5)
    views = (json.loads(line).get("view", {}) for line in output.splitlines())
    card = next(card for view in views for card in view.get("cards", ()))
    assert (status, "Rancid Claw" in json.dumps(card["details"])) == (0, True)

from pathlib import Path

import chessmedia


def test_a_player_is_the_commands(opera, command):
    player = chessmedia.animate(opera, format="html", at="10.", fragment=True)
    assert (player.media_type, player.notices) == ("text/html; charset=utf-8", [])
    command(opera, "--at", "10.", "--fragment", "-o", "theirs.html")
    player.save("ours.html")
    assert Path("theirs.html").read_bytes() == Path("ours.html").read_bytes()


def test_a_notebook_gets_the_player_without_its_page():
    shown = chessmedia.animate("1. e4 {</body>} e5", format="html")._repr_mimebundle_()["text/html"].strip()
    assert shown.startswith('<div class="chess-players"') and shown.endswith("</script></div>")

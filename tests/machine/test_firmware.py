"""The engine borrows the interrupt and the second set of registers, and must give them back."""

from tests.machine.player import GameTest

PROBE = 'MODE 2:PAPER 0:PEN 1:SOUND 1,200,20:WHILE SQ(1)>127:WEND:SAVE"AFTER":CAT'


class AfterASearch(GameTest):
    def test_keyboard_sound_and_disk_work_on_every_model(self):
        for game, model in (("puissance4", "464"), ("connect4", "664"), ("tictactoe", "6128")):
            with self.subTest(model):
                player = self.at_menu(game, model)
                player.choose()
                player.press("fire")
                pieces = [cell for cell in player.board().values() if cell in (1, 2)]
                self.assertEqual(sorted(pieces), [1, 2], "the computer has answered")
                player.cpc.press("ESC", "ESC", frames=6, gap=10)
                player.cpc.wait_ready()
                player.cpc.command(PROBE, 60)
                self.assertRegex(player.cpc.screen(), r"AFTER +\.BAS")
                player.cpc.close()

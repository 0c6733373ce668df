"""scripts/packages.sh, on a pretended machine whose apt-get and sudo only say that they ran."""

import re
import shutil

from tests.harness import ROOT, CliTest


def without_variables(words):
    """Of `$(if $(X),,name)`, the name stays."""
    return re.sub(r"\$\(.*?\)", "$", words).replace(",,", " ")


class Packages(CliTest):
    def install(self, user, programs, *packages, status=0):
        shutil.rmtree(self.folder / "bin", ignore_errors=True)
        scripts = {"id": f"echo {user}", "apt-get": 'echo "apt-get $*"', "sudo": 'echo sudo; "$@"'}
        for name in ("id", *programs):
            self.write(f"bin/{name}", f"#!/bin/sh\n{scripts[name]}\n").chmod(0o755)
        (self.folder / "bin/env").symlink_to(shutil.which("env"))
        script = ROOT / "scripts/packages.sh"
        return self.tool("env", f"PATH={self.folder}/bin", script, *packages, status=status)

    def test_nothing_happens_when_all_is_there(self):
        self.assertEqual(self.install(0, ["apt-get"], "id", "coreutils:env", "a:/").stdout, "")

    def test_only_what_is_missing_is_installed(self):
        said = self.install(0, ["apt-get", "sudo"], "id", "one", "two-dev:two.h").stdout
        self.assertRegex(said, r"\AInstalling with apt-get: one two-dev\n.* update\n")
        self.assertRegex(said, r"install -y --no-install-recommends one two-dev\n\Z")

    def test_a_user_goes_through_sudo(self):
        self.assertIn("sudo\napt-get", self.install(1000, ["apt-get", "sudo"], "one").stdout)

    def test_otherwise_the_packages_are_named(self):
        for programs in ([], ["apt-get"]):
            result = self.install(1000, programs, "one", status=1)
            self.assertEqual(result.stdout, "")
            self.assertIn("missing (by their Debian names): one\n", result.stderr)

    def test_mame_is_wanted_only_where_there_are_roms(self):
        def wanted():
            return self.tool(
                "env", "-u", "MAKEFLAGS", "-u", "DAMIER_MAME", f"DAMIER_ROMS={self.folder}",
                "make", "-nC", ROOT, "test-machine", "MAKE=true",
            ).stdout.split()

        self.assertNotIn("mame", wanted())
        self.write("cpc464.rom", b"")
        self.assertIn("mame", wanted())

    def test_the_manual_names_every_package(self):
        names = set()
        for path in ROOT / "Makefile", ROOT / ".ci/run", *ROOT.glob("make/*.mk"):
            lists = r"(?m)(?:_PACKAGES [:+]=|\(INSTALL_MISSING\)|^scripts/packages.sh) (.*)"
            for words in re.findall(lists, path.read_text()):
                names |= set(re.findall(r"(?<!\S)[a-z][\w.-]*", without_variables(words)))
        self.assertLessEqual({"flex", "libz80ex-dev", "pasmo", "chromium", "sdcc"}, names)
        manual = (ROOT / "docs/install.md").read_text()
        self.assertEqual([name for name in names if f"`{name}`" not in manual], [])

package toybench.assets.sound.banks;

import static toybench.assets.sound.score.Phrase.hertz;

import java.util.List;
import java.util.function.Supplier;
import toybench.assets.sound.instruments.Mallets;
import toybench.assets.sound.synth.Curve;
import toybench.assets.sound.synth.Stereo;
import toybench.assets.sound.synth.Wave;

/** The menus: small wooden sounds that rise for yes and fall for no. */
final class ShellBank {
  private ShellBank() {}

  static List<Recipe> recipes() {
    return List.of(
        recipe("move", () -> Stereo.effect(Mallets.woodBlock(hertz("D6"), 0), 0.04, -27)),
        recipe("select", () -> Stereo.effect(twoTaps("D5", "A5", 0.06), 0.12, -17)),
        recipe("back", () -> Stereo.effect(twoTaps("D5", "A4", 0.07), 0.1, -19)),
        recipe("notice", ShellBank::notice),
        recipe("error", ShellBank::error));
  }

  private static Recipe recipe(String name, Supplier<Stereo> sound) {
    return new Recipe("shell", name, sound);
  }

  private static Stereo notice() {
    Wave chime =
        Mallets.glockenspiel(hertz("A5"), 0).plus(Mallets.glockenspiel(hertz("D6"), 0), 1, 0.11);
    return Stereo.effect(chime, 0.25, -18);
  }

  /** Two low knocks, each soured by a semitone. */
  private static Stereo error() {
    Wave knocks = twoTaps("Eb4", "C4", 0.13).plus(twoTaps("E4", "C#4", 0.13), 0.7).driven(1.2);
    return Stereo.effect(knocks, 0.08, -17);
  }

  private static Wave twoTaps(String first, String second, double gap) {
    return tap(first).times(0.8).plus(tap(second), 1, gap);
  }

  private static Wave tap(String note) {
    return Mallets.marimba(hertz(note), 0).shaped(Curve.settle(1, 0, 0.12));
  }
}

package toybench.assets.sound.banks;

import java.util.List;
import java.util.function.Supplier;
import toybench.assets.sound.synth.Stereo;

/** The sounds of Circuit Puzzle, by the names that the game plays them under. */
final class CircuitPuzzleBank {
  private CircuitPuzzleBank() {}

  static List<Recipe> recipes() {
    return List.of(
        recipe("calm", CircuitPuzzleMusic::calm),
        recipe("urgent", CircuitPuzzleMusic::urgent),
        recipe("solved", CircuitPuzzleMusic::solved),
        recipe("failed", CircuitPuzzleMusic::failed),
        recipe("rainbow", CircuitPuzzleMusic::rainbow),
        recipe("wire", CircuitPuzzleEffects::wire),
        recipe("connect", CircuitPuzzleEffects::connect),
        recipe("place", CircuitPuzzleEffects::place),
        recipe("shift", CircuitPuzzleEffects::shift),
        recipe("erase", CircuitPuzzleEffects::erase),
        recipe("flip", CircuitPuzzleEffects::flip),
        recipe("undo", CircuitPuzzleEffects::undo),
        recipe("redo", CircuitPuzzleEffects::redo),
        recipe("refuse", CircuitPuzzleEffects::refuse),
        recipe("hazard", CircuitPuzzleEffects::hazard),
        recipe("cut", CircuitPuzzleEffects::cut),
        recipe("repair", CircuitPuzzleEffects::repair),
        recipe("wrong-repair", CircuitPuzzleEffects::wrongRepair),
        recipe("working", CircuitPuzzleEffects::working),
        recipe("bulb", CircuitPuzzleEffects::bulb),
        recipe("tick", CircuitPuzzleEffects::tick),
        recipe("probe", CircuitPuzzleEffects::probe),
        recipe("beep", CircuitPuzzleEffects::beep));
  }

  private static Recipe recipe(String name, Supplier<Stereo> sound) {
    return new Recipe("circuit-puzzle", name, sound);
  }
}

package toybench.assets.sound.banks;

import java.util.List;
import java.util.function.Supplier;
import toybench.assets.sound.synth.Stereo;

/** The sounds of Mouse House, by the names that the game plays them under. */
final class MouseHouseBank {
  private MouseHouseBank() {}

  static List<Recipe> recipes() {
    return List.of(
        recipe("race", MouseHouseMusic::race),
        recipe("title", MouseHouseMusic::title),
        recipe("win", MouseHouseMusic::win),
        recipe("game-over", MouseHouseMusic::gameOver),
        recipe("jump", MouseHouseEffects::jump),
        recipe("land", MouseHouseEffects::land),
        recipe("thud", MouseHouseEffects::thud),
        recipe("cheese", MouseHouseEffects::cheese),
        recipe("toaster", MouseHouseEffects::toaster),
        recipe("trap", MouseHouseEffects::trap),
        recipe("bonk", MouseHouseEffects::bonk),
        recipe("skid", MouseHouseEffects::skid),
        recipe("checkpoint", MouseHouseEffects::checkpoint),
        recipe("returned", MouseHouseEffects::returned),
        recipe("beep", MouseHouseEffects::beep),
        recipe("go", MouseHouseEffects::go),
        recipe("golden-cheese", MouseHouseEffects::goldenCheese),
        recipe("ghost-finish", MouseHouseEffects::ghostFinish));
  }

  private static Recipe recipe(String name, Supplier<Stereo> sound) {
    return new Recipe("mouse-house", name, sound);
  }
}

package toybench.assets.sound.banks;

import java.util.List;
import java.util.function.Supplier;
import toybench.assets.sound.synth.Stereo;

/** The sounds of Bison Launch, by the names that the game plays them under. */
final class BisonLaunchBank {
  private BisonLaunchBank() {}

  static List<Recipe> recipes() {
    return List.of(
        recipe("flight", BisonLaunchMusic::flight),
        recipe("title", BisonLaunchMusic::title),
        recipe("new-best", BisonLaunchMusic::newBest),
        recipe("launch", BisonLaunchEffects::launch),
        recipe("cheer", BisonLaunchEffects::cheer),
        recipe("bounce", BisonLaunchEffects::bounce),
        recipe("ignite", BisonLaunchEffects::ignite),
        recipe("slam", BisonLaunchEffects::slam),
        recipe("coin", BisonLaunchEffects::coin),
        recipe("can", BisonLaunchEffects::can),
        recipe("sputter", BisonLaunchEffects::sputter),
        recipe("crash", BisonLaunchEffects::crash),
        recipe("sweet", BisonLaunchEffects::sweet),
        recipe("bump", BisonLaunchEffects::bump),
        recipe("scrape", BisonLaunchEffects::scrape),
        recipe("squash", BisonLaunchEffects::squash),
        recipe("stop", BisonLaunchEffects::stop),
        recipe("buy", BisonLaunchEffects::buy),
        recipe("refuse", BisonLaunchEffects::refuse));
  }

  private static Recipe recipe(String name, Supplier<Stereo> sound) {
    return new Recipe("bison-launch", name, sound);
  }
}

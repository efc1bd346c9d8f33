package toybench.assets.sound.banks;

import java.util.List;
import java.util.function.Supplier;
import toybench.assets.sound.synth.Stereo;

/** The sounds of Monster Block, by the names that the game plays them under. */
final class MonsterBlockBank {
  private MonsterBlockBank() {}

  static List<Recipe> recipes() {
    return List.of(
        recipe("music", MonsterBlockMusic::romp),
        recipe("title", MonsterBlockMusic::stroll),
        recipe("start", MonsterBlockMusic::start),
        recipe("time-up", MonsterBlockMusic::timeUp),
        recipe("win", MonsterBlockMusic::win),
        recipe("best", MonsterBlockMusic::best),
        recipe("swipe", MonsterBlockEffects::swipe),
        recipe("hit", MonsterBlockEffects::hit),
        recipe("collapse", MonsterBlockEffects::collapse),
        recipe("stomp", MonsterBlockEffects::stomp),
        recipe("grab", MonsterBlockEffects::grab),
        recipe("throw", MonsterBlockEffects::toss),
        recipe("blast", MonsterBlockEffects::blast),
        recipe("step", MonsterBlockEffects::step),
        recipe("honk", MonsterBlockEffects::honk),
        recipe("combo", MonsterBlockEffects::combo),
        recipe("combo-lost", MonsterBlockEffects::comboLost),
        recipe("denied", MonsterBlockEffects::denied),
        recipe("ready", MonsterBlockEffects::ready),
        recipe("tick", MonsterBlockEffects::tick),
        recipe("roar-munch", MonsterBlockVoices::munch),
        recipe("roar-bongo", MonsterBlockVoices::bongo),
        recipe("roar-bolt", MonsterBlockVoices::bolt));
  }

  private static Recipe recipe(String name, Supplier<Stereo> sound) {
    return new Recipe("monster-block", name, sound);
  }
}

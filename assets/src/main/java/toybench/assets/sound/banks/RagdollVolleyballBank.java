package toybench.assets.sound.banks;

import java.util.List;
import java.util.function.Supplier;
import toybench.assets.sound.synth.Stereo;

/** The sounds of Ragdoll Volleyball, by the names that the game plays them under. */
final class RagdollVolleyballBank {
  private RagdollVolleyballBank() {}

  static List<Recipe> recipes() {
    return List.of(
        recipe("music", RagdollVolleyballMusic::music),
        recipe("win", RagdollVolleyballMusic::win),
        recipe("lose", RagdollVolleyballMusic::lose),
        recipe("slap", RagdollVolleyballEffects::slap),
        recipe("kick", RagdollVolleyballEffects::kick),
        recipe("bonk", RagdollVolleyballEffects::bonk),
        recipe("boing", RagdollVolleyballEffects::boing),
        recipe("spike", RagdollVolleyballEffects::spike),
        recipe("thump", RagdollVolleyballEffects::thump),
        recipe("leap", RagdollVolleyballEffects::leap),
        recipe("ball-floor", RagdollVolleyballEffects::ballFloor),
        recipe("ball-wall", RagdollVolleyballEffects::ballWall),
        recipe("ball-net", RagdollVolleyballEffects::ballNet),
        recipe("serve-whistle", RagdollVolleyballEffects::serveWhistle),
        recipe("point-whistle", RagdollVolleyballEffects::pointWhistle),
        recipe("cheer", RagdollVolleyballEffects::cheer),
        recipe("ooh", RagdollVolleyballEffects::ooh));
  }

  private static Recipe recipe(String name, Supplier<Stereo> sound) {
    return new Recipe("ragdoll-volleyball", name, sound);
  }
}

package toybench.assets.sound.banks;

import java.util.List;
import java.util.function.Supplier;
import toybench.assets.sound.synth.Stereo;

/** The sounds of Lightkeeper, by the names that the game plays them under. */
final class LightkeeperBank {
  private LightkeeperBank() {}

  static List<Recipe> recipes() {
    return List.of(
        recipe("title", LightkeeperMusic::title),
        recipe("forest", LightkeeperMusic::forest),
        recipe("cave", LightkeeperMusic::cave),
        recipe("factory", LightkeeperMusic::factory),
        recipe("sky", LightkeeperMusic::sky),
        recipe("boss", LightkeeperMusic::boss),
        recipe("win", LightkeeperMusic::win),
        recipe("ending", LightkeeperMusic::ending),
        recipe("achievement", LightkeeperMusic::achievement),
        recipe("secret", LightkeeperMusic::secret),
        recipe("checkpoint", LightkeeperMusic::checkpoint),
        recipe("boss-roar", LightkeeperBosses::roar),
        recipe("boss-windup", LightkeeperBosses::windup),
        recipe("boss-attack", LightkeeperBosses::attack),
        recipe("boss-hit", LightkeeperBosses::hit),
        recipe("boss-down", LightkeeperBosses::down),
        recipe("jump", LightkeeperHero::jump),
        recipe("wall-jump", LightkeeperHero::wallJump),
        recipe("land", LightkeeperHero::land),
        recipe("dash", LightkeeperHero::dash),
        recipe("coin", LightkeeperHero::coin),
        recipe("heart", LightkeeperHero::heart),
        recipe("hurt", LightkeeperHero::hurt),
        recipe("fall", LightkeeperHero::fall),
        recipe("respawn", LightkeeperHero::respawn),
        recipe("stomp", LightkeeperHero::stomp),
        recipe("step-forest", LightkeeperHero::stepForest),
        recipe("step-cave", LightkeeperHero::stepCave),
        recipe("step-factory", LightkeeperHero::stepFactory),
        recipe("step-sky", LightkeeperHero::stepSky),
        recipe("spring", LightkeeperWorld::spring),
        recipe("door", LightkeeperWorld::door),
        recipe("locked", LightkeeperWorld::locked),
        recipe("crumble", LightkeeperWorld::crumble),
        recipe("smash", LightkeeperWorld::smash),
        recipe("press", LightkeeperWorld::press),
        recipe("ambient-forest", LightkeeperWorld::ambientForest),
        recipe("ambient-cave", LightkeeperWorld::ambientCave),
        recipe("ambient-factory", LightkeeperWorld::ambientFactory),
        recipe("ambient-sky", LightkeeperWorld::ambientSky));
  }

  private static Recipe recipe(String name, Supplier<Stereo> sound) {
    return new Recipe("lightkeeper", name, sound);
  }
}

package toybench.assets.sound.banks;

import java.util.List;
import java.util.function.Supplier;
import toybench.assets.sound.synth.Stereo;

/** The sounds of ODD ARMS, by the names that the game plays them under. */
final class OddArmsBank {
  private OddArmsBank() {}

  static List<Recipe> recipes() {
    return List.of(
        recipe("menu", OddArmsMusic::menu),
        recipe("music", OddArmsMusic::fight),
        recipe("start", OddArmsMusic::start),
        recipe("win", OddArmsMusic::win),
        recipe("lose", OddArmsMusic::lose),
        recipe("level-up", OddArmsMusic::levelUp),
        recipe("frenzy", OddArmsMusic::frenzy),
        recipe("wave", OddArmsCues::wave),
        recipe("crystal", OddArmsCues::crystal),
        recipe("dash-ready", OddArmsCues::dashReady),
        recipe("nova-ready", OddArmsCues::novaReady),
        recipe("refuse", OddArmsCues::refuse),
        recipe("pick", OddArmsCues::pick),
        recipe("tick", OddArmsCues::tick),
        recipe("choose", OddArmsCues::choose),
        recipe("imported", OddArmsCues::imported),
        recipe("hit", OddArmsFight::hit),
        recipe("pop", OddArmsFight::pop),
        recipe("crit", OddArmsFight::crit),
        recipe("pop-big", OddArmsFight::popBig),
        recipe("hurt", OddArmsFight::hurt),
        recipe("dash", OddArmsFight::dash),
        recipe("nova", OddArmsFight::nova),
        recipe("warning", OddArmsFight::warning),
        recipe("blast", OddArmsFight::blast),
        recipe("splash", OddArmsFight::splash),
        recipe("throw", OddArmsFight::toss),
        recipe("catch", OddArmsFight::caught),
        recipe("shot-rocket", OddArmsFight::shotRocket),
        recipe("shot-toast", OddArmsFight::shotToast),
        recipe("shot-tea", OddArmsFight::shotTea),
        recipe("shot-bubble", OddArmsFight::shotBubble));
  }

  private static Recipe recipe(String name, Supplier<Stereo> sound) {
    return new Recipe("odd-arms", name, sound);
  }
}

package toybench.editors.tuner;

import toybench.engine.content.Tunable;
import toybench.ui.text.Words;

/** Names the text in a game's words that translates a number's declared help. */
public final class HelpKey {
  private HelpKey() {}

  /** A number's help: the translation, if the words have one, or else as it is declared. */
  public static String help(Tunable tunable, Words words) {
    return words.find(of(tunable)).orElse(tunable.range().help());
  }

  /**
   * The folder and the path, such as {@code help.heroes/speed}, since an enemy's speed is another
   * thing. The items of a list share one text: {@code help.props/places.x}.
   */
  public static String of(Tunable tunable) {
    String folder = tunable.file().substring(0, tunable.file().lastIndexOf('/') + 1);
    return "help." + folder + tunable.path().replaceAll("\\[\\d+]", "");
  }
}

package toybench.launcher.window;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import javafx.scene.input.Clipboard;
import toybench.engine.BadInputException;
import toybench.engine.content.LiveContent;
import toybench.engine.content.Pack;
import toybench.engine.run.Challenge;
import toybench.engine.sim.Games;
import toybench.launcher.session.Opening;
import toybench.launcher.studio.Studio;
import toybench.ui.game.GameFront;
import toybench.ui.text.Words;

/** Takes up the challenge links that are pasted, dropped or handed over by the system. */
public final class ChallengeLinks {
  private final Shell shell;
  private final Studio studio;
  private final Games games;

  ChallengeLinks(Shell shell, Studio studio, List<GameFront<?>> fronts) {
    this.shell = shell;
    this.studio = studio;
    games = new Games(fronts.stream().map(GameFront::game).toList());
  }

  /** Opens the challenge link in a text, or says what is wrong with it. */
  public void follow(String text) {
    try {
      Challenge challenge = Challenge.parse(text, games);
      shell.beforeClosing(() -> take(challenge));
    } catch (BadInputException unusable) {
      Words words = studio.words();
      String why = String.valueOf(unusable.getMessage());
      studio
          .notices()
          .warn(Challenge.isIn(text) ? words.get("link.damaged", why) : words.get("link.none"));
    }
  }

  void paste() {
    follow(Objects.toString(Clipboard.getSystemClipboard().getString(), ""));
  }

  /** The score to beat means nothing under other rules, so the user's pack is left out. */
  private void take(Challenge challenge) {
    Pack pack = studio.packOf(challenge.game());
    if (pack.load().content().overrides(pack.builtIn())) {
      studio.notices().inform(studio.words().get("link.shipped"));
    }
    shell.open(
        challenge.game().id(),
        Opening.atTitle(new LiveContent(pack, pack.builtIn(), Map.of()), challenge));
  }
}

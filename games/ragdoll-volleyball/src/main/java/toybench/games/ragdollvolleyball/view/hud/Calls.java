package toybench.games.ragdollvolleyball.view.hud;

import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import toybench.games.ragdollvolleyball.rules.Happening;
import toybench.games.ragdollvolleyball.rules.Match;
import toybench.games.ragdollvolleyball.rules.Side;
import toybench.games.ragdollvolleyball.view.parts.Names;
import toybench.ui.hud.Caption;
import toybench.ui.text.Words;
import toybench.ui.widget.Widgets;

/** The referee's calls, each with its reason under it. */
final class Calls {
  private static final double SERVE_SECONDS = 1.1;
  private static final double CALL_SECONDS = 1.6;
  private static final int LONG_RALLY = 6;

  private final Words words;
  private final Caption call = new Caption("call");
  private final Caption reason = new Caption("call-reason");
  private final VBox node =
      Widgets.column("calls", Widgets.styled(call.node(), "shout"), reason.node());

  Calls(Words words) {
    this.words = words;
  }

  Region node() {
    return node;
  }

  void clear() {
    call.clear();
    reason.clear();
  }

  void onTick(Match match) {
    boolean again = match.happenings().contains(new Happening.ServeAgain(match.server()));
    for (Happening happening : match.happenings()) {
      switch (happening) {
        case Happening.ServeAgain _ -> {
          announce(null, words.get("call.again"), CALL_SECONDS);
          reason.say(words.get("call.stuck"), CALL_SECONDS);
        }
        case Happening.ServeReady ready when !again -> {
          announce(
              null, naming(ready.server(), match, "call.yourServe", "call.serve"), SERVE_SECONDS);
          reason.clear();
        }
        case Happening.Point point -> {
          announce(
              point.winner(),
              naming(point.winner(), match, "call.yourPoint", "call.point"),
              CALL_SECONDS);
          reason.say(reasonFor(point, match), CALL_SECONDS);
        }
        case Happening.MatchOver over ->
            announce(over.winner(), words.get("call.over"), CALL_SECONDS);
        default -> {}
      }
    }
  }

  void advance(double seconds, boolean reducedMotion) {
    call.advance(seconds, reducedMotion);
    reason.advance(seconds, true);
  }

  /** A call in a side's favour is larger, and in its colour. */
  private void announce(@Nullable Side favoured, String text, double seconds) {
    for (Side side : Side.values()) {
      Widgets.mark(call.node(), Words.keyOf(side), side == favoured);
    }
    call.say(text, seconds);
  }

  private String naming(Side side, Match match, String yourKey, String namedKey) {
    return Names.isYou(side, match.rival())
        ? words.get(yourKey)
        : words.get(namedKey, Names.of(side, match.rival(), words));
  }

  private String reasonFor(Happening.Point point, Match match) {
    if (point.reason() == Happening.Reason.TOO_MANY_TOUCHES) {
      return words.get("call.touches", match.tuning().match().touches() + 1);
    }
    return point.crossings() >= LONG_RALLY
        ? words.get("call.longRally", point.crossings())
        : words.get("call.floor");
  }
}

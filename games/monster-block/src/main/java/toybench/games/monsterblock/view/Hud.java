package toybench.games.monsterblock.view;

import java.util.OptionalLong;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import toybench.games.monsterblock.rules.Action;
import toybench.games.monsterblock.rules.Box;
import toybench.games.monsterblock.rules.Happening;
import toybench.games.monsterblock.rules.Plot;
import toybench.games.monsterblock.rules.Round;
import toybench.ui.game.GameHost;
import toybench.ui.hud.ActionState;
import toybench.ui.hud.Caption;
import toybench.ui.hud.Meter;
import toybench.ui.hud.PopUps;
import toybench.ui.hud.Readout;
import toybench.ui.text.Words;
import toybench.ui.widget.Widgets;

/**
 * Time, score, buildings down, the multiplier and the actions, with the words that a round calls
 * for.
 */
final class Hud {
  static final int HURRY_SECONDS = 5;

  private static final double BANNER_SECONDS = 1.2;
  private static final double HINT_SECONDS = 1.6;

  private final GameHost host;
  private final Words words;
  private final PopUps popUps;
  private final Readout time = new Readout("hud-time", String::valueOf, 0);
  private final Readout score;
  private final Readout down = new Readout("hud-down", String::valueOf, 0.35);
  private final Readout total = new Readout("hud-total", count -> "/" + count, 0);
  private final Readout multiplier = new Readout("hud-multiplier", times -> "×" + times, 0.6);
  private final Meter timeLeft = new Meter();
  private final Meter comboLeft = new Meter();
  private final Caption banner = new Caption("hud-banner");
  private final Caption hint = new Caption("hud-hint");
  private final ActionState claw;
  private final ActionState grab;
  private final ActionState stomp;
  private final BooleanProperty holdingCar = new SimpleBooleanProperty();
  private final IntegerProperty stompSeconds = new SimpleIntegerProperty();
  private final Label toBeat = Widgets.label("to-beat");
  private final VBox clock;
  private final VBox combo;
  private final StackPane root;

  Hud(GameHost host, PopUps.Projection projection) {
    this.host = host;
    words = host.words();
    popUps = new PopUps(projection);
    score = new Readout("hud-score", words::number, 0.12);
    claw = host.action(Action.CLAW);
    grab = host.action(Action.GRAB);
    stomp = host.action(Action.STOMP);
    claw.label().bind(words.text("hud.claw"));
    grab.label()
        .bind(
            words.following(
                () -> words.get(holdingCar.get() ? "hud.throw" : "hud.grab"), holdingCar));
    stomp
        .label()
        .bind(words.following(() -> words.get("hud.stomp", stompSeconds.get()), stompSeconds));
    toBeat.setId("hud-to-beat");
    clock = plate("clock", time.node(), timeLeft);
    combo = plate("combo", multiplier.node(), comboLeft);
    VBox points =
        plate("points", Widgets.label(words.text("hud.score"), "plate-name"), score.node());
    VBox buildings =
        plate(
            "buildings",
            Widgets.label(words.text("hud.down"), "plate-name"),
            Widgets.row("count", down.node(), total.node()));
    VBox layout =
        Widgets.column(
            "hud-layout",
            new HudTop(Widgets.row("hud-left", points, combo), clock, buildings),
            Widgets.row("to-beat-row", toBeat),
            banner.node(),
            stretch(),
            hint.node());
    layout.setMinSize(0, 0);
    root = Widgets.styled(new StackPane(popUps.node(), layout), "hud");
    root.setId("hud");
    root.setMinSize(0, 0);
    root.setMouseTransparent(true);
  }

  Node node() {
    return root;
  }

  void begin() {
    hush();
    OptionalLong challenge = Venue.scoreToBeat(host.flow());
    toBeat.setVisible(challenge.isPresent());
    toBeat.textProperty().bind(words.text("hud.toBeat", challenge.orElse(0)));
    banner.say(words.get("hud.go"), BANNER_SECONDS);
  }

  void hush() {
    popUps.clear();
    hint.clear();
    banner.clear();
  }

  void end(boolean won) {
    hint.clear();
    banner.say(words.get(won ? "hud.cleared" : "hud.timeUp"), 2 * BANNER_SECONDS);
  }

  void onTick(Round round) {
    for (Happening happening : round.happenings()) {
      switch (happening) {
        case Happening.BuildingHit hit
            when round.city().buildings().get(hit.plot().index()).standing() -> {
          Box wall = hit.plot().solid();
          popUp(
              hit.points(),
              "hit",
              wall.nearestX(hit.fromX()),
              hit.plot().height() * 0.8,
              wall.nearestZ(hit.fromZ()));
        }
        case Happening.BuildingFell(Plot plot, int points, int length, int _) -> {
          popUp(points, "demolition", plot.x(), plot.height(), plot.z());
          if (length > 1) {
            hint.say(words.get("hud.combo", length), HINT_SECONDS);
          } else {
            hint.clear();
          }
        }
        case Happening.CarCrashed crash -> popUp(crash.points(), "hit", crash.x(), 1, crash.z());
        case Happening.ComboLost(int length) when length > 1 ->
            hint.say(words.get("hud.comboLost"), HINT_SECONDS);
        case Happening.Refused(Happening.Reason reason) ->
            hint.say(
                words.get("refused." + Words.keyOf(reason), Math.ceil(round.stompWait())),
                HINT_SECONDS);
        case Happening.Swiped(boolean landed) when !landed && round.score() == 0 ->
            hint.say(words.get("hud.getCloser"), HINT_SECONDS);
        default -> {}
      }
    }
  }

  void draw(Round round, double seconds) {
    boolean still = host.comfort().reducedMotion();
    time.show((long) Math.ceil(round.secondsLeft()), seconds, still);
    score.show(round.score(), seconds, still);
    down.show(round.city().flattened(), seconds, still);
    total.show(round.city().buildings().size(), seconds, still);
    multiplier.show(round.multiplier(), seconds, still);
    timeLeft.show(round.secondsLeft() / round.tuning().round().seconds());
    comboLeft.show(round.combo().windowLeft(round.tuning().combo()));
    Widgets.mark(clock, "hurry", round.secondsLeft() <= HURRY_SECONDS);
    Widgets.mark(combo, "hot", round.multiplier() > 1);
    Widgets.mark(toBeat, "beaten", round.score() > Venue.scoreToBeat(host.flow()).orElse(0));
    describeActions(round);
    banner.advance(seconds, still);
    hint.advance(seconds, still);
    popUps.advance(seconds, still);
  }

  private void describeActions(Round round) {
    double wait = round.stompWait();
    holdingCar.set(round.heldCar() != null);
    stompSeconds.set((int) Math.ceil(wait));
    claw.charge().set(round.clawTarget() != null ? 1 : 0);
    grab.charge().set(holdingCar.get() || round.carInReach() != null ? 1 : 0);
    stomp
        .charge()
        .set(wait == 0 ? 1 : 1 - wait / Math.max(wait, round.tuning().stomp().cooldown()));
  }

  private void popUp(int points, String style, double x, double y, double z) {
    popUps.add("+" + words.number(points), style, x, y, z);
  }

  private static VBox plate(String styleClass, Node... parts) {
    VBox plate = Widgets.styled(Widgets.column(styleClass, parts), "plate");
    plate.setMaxSize(Region.USE_PREF_SIZE, Double.MAX_VALUE);
    return Widgets.cached(plate);
  }

  private static Region stretch() {
    Region region = new Region();
    VBox.setVgrow(region, Priority.ALWAYS);
    return region;
  }
}

package toybench.games.bisonlaunch.view.hud;

import java.util.Locale;
import java.util.Optional;
import java.util.OptionalLong;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import toybench.games.bisonlaunch.progress.Progress;
import toybench.games.bisonlaunch.rules.Action;
import toybench.games.bisonlaunch.rules.Flight;
import toybench.games.bisonlaunch.rules.Happening;
import toybench.games.bisonlaunch.rules.spec.Tuning;
import toybench.games.bisonlaunch.view.parts.Emblem;
import toybench.games.bisonlaunch.view.parts.Stakes;
import toybench.ui.game.GameHost;
import toybench.ui.game.RunKind;
import toybench.ui.hud.Caption;
import toybench.ui.hud.Readout;
import toybench.ui.input.ControlNames;
import toybench.ui.input.Controls;
import toybench.ui.text.Words;
import toybench.ui.widget.Widgets;

/**
 * Distance top left, speed top right, the tank bottom left, and the gauge and the hints between.
 */
public final class Hud {
  private static final double VERDICT_SECONDS = 1.1;
  private static final double BEST_SECONDS = 1.8;

  /** The hint on slamming has been read by then, if it ever will be. */
  private static final double HINT_SECONDS = 7;

  private final GameHost host;
  private final Words words;
  private final LaunchGauge gauge = new LaunchGauge();
  private final Speedometer speedometer;
  private final TankMeter tank;
  private final Readout distance;
  private final Readout coins;
  private final Label best = Widgets.label("hud-best");
  private final Label unpaid = Widgets.paragraph("hud-unpaid");
  private final Label aimHint;
  private final Label slamHint;
  private final Caption shout = new Caption("hud-shout");
  private final StackPane root;
  private Stakes stakes = new Stakes(Progress.NONE, OptionalLong.empty());
  private Optional<String> whyUnpaid = Optional.empty();
  private boolean pastBest;
  private double secondsFlown;

  public Hud(GameHost host) {
    this.host = host;
    words = host.words();
    speedometer = new Speedometer(words);
    tank = new TankMeter(words);
    distance = new Readout("hud-distance", words::number, 0);
    coins = new Readout("hud-coins", words::number, 0.35);
    best.setId("hud-best");
    unpaid.setId("hud-unpaid");
    aimHint = hint("aim");
    slamHint = hint("slam");
    VBox board =
        Widgets.column(
            "distance-board",
            Widgets.row(
                "distance-line", distance.node(), Widgets.label(words.text("hud.metres"), "unit")),
            best);
    HBox purse = Widgets.styled(Widgets.row("purse", Emblem.COIN.node(), coins.node()), "tag");
    root = Widgets.styled(new StackPane(), "hud");
    root.setId("hud");
    root.setMinSize(0, 0);
    root.setMouseTransparent(true);
    place(Widgets.column("hud-corner", Widgets.styled(board, "tag"), purse), Pos.TOP_LEFT);
    place(speedometer.node(), Pos.TOP_RIGHT);
    place(tank.node(), Pos.BOTTOM_LEFT);
    place(Widgets.column("hud-notes", slamHint, unpaid), Pos.BOTTOM_RIGHT);
    place(Widgets.column("aiming", gauge.node(), aimHint), Pos.BOTTOM_RIGHT);
    place(shout.node(), Pos.TOP_CENTER);
  }

  public Region node() {
    return root;
  }

  /** Starts on a run, which may be under way. */
  public void begin(Flight flight, Stakes wanted) {
    stakes = wanted;
    pastBest = flight.score() > stakes.saved().best();
    secondsFlown = 0;
    gauge.begin(flight);
    speedometer.begin(flight);
    coins.reword();
    distance.reword();
    shout.clear();
    best.textProperty()
        .bind(
            stakes.scoreToBeat().isPresent()
                ? words.text("hud.toBeat", stakes.scoreToBeat().getAsLong())
                : words.text("best", stakes.saved().best()));
    Widgets.show(best, stakes.scoreToBeat().isPresent() || stakes.saved().best() > 0);
    Widgets.mark(best, "beaten", false);
  }

  public void retune(Flight flight) {
    gauge.retune(flight.tuning().gauge());
    speedometer.retune(flight);
  }

  public void onTick(Flight flight) {
    gauge.onTick(flight);
    for (Happening happening : flight.happenings()) {
      switch (happening) {
        case Happening.Launched _ -> shout(verdict(flight), VERDICT_SECONDS);
        case Happening.Sputtered _ -> tank.sputter();
        default -> {}
      }
    }
  }

  /** Cheers if a run that counts has just passed an earlier best. */
  public void cheerNewBest(Flight flight) {
    if (pastBest || stakes.saved().best() == 0 || flight.score() <= stakes.saved().best()) {
      return;
    }
    pastBest = true;
    shout("newBest", BEST_SECONDS);
    if (stakes.scoreToBeat().isEmpty()) {
      Widgets.mark(best, "beaten", true);
    }
  }

  public void draw(Flight flight, double betweenTicks, double seconds) {
    boolean still = host.comfort().reducedMotion();
    boolean aiming = flight.stage() == Flight.Stage.AIMING;
    secondsFlown += aiming ? 0 : seconds;
    gauge.draw(flight, betweenTicks, seconds);
    speedometer.draw(flight, seconds);
    tank.draw(flight, seconds, still);
    distance.show(flight.score(), seconds, still);
    coins.show(flight.haul().coins(), seconds, still);
    shout.advance(seconds, still);

    RunKind kind = host.flow().kind();
    boolean played = kind != RunKind.REPLAY && kind != RunKind.ASSISTED;
    boolean learning = stakes.saved().upgrades().isEmpty() && flight.haul().bearSlams() == 0;
    boolean underWay = flight.stage() == Flight.Stage.FLYING && !gauge.node().isVisible();
    aimHint.setVisible(aiming && played);
    slamHint.setVisible(underWay && played && learning && secondsFlown < HINT_SECONDS);
    tank.node().setVisible(!gauge.node().isVisible());
    showUnpaid(Stakes.whyUnpaid(kind, flight), underWay);
  }

  private void showUnpaid(Optional<String> why, boolean underWay) {
    if (!why.equals(whyUnpaid)) {
      whyUnpaid = why;
      why.ifPresent(key -> unpaid.textProperty().bind(words.text(key)));
    }
    Widgets.show(unpaid, why.isPresent() && underWay && secondsFlown < HINT_SECONDS);
  }

  private void shout(String what, double seconds) {
    shout
        .node()
        .getStyleClass()
        .setAll("label", "banner", "banner-" + what.toLowerCase(Locale.ROOT));
    shout.say(words.get("shout." + what), seconds);
  }

  private static String verdict(Flight flight) {
    Tuning.GaugeRules rules = flight.tuning().gauge();
    if (flight.gauge().inGreen(rules)) {
      return "perfect";
    }
    return Math.abs(flight.gauge().angle()) <= LaunchGauge.fairAngle(rules) ? "good" : "weak";
  }

  private Label hint(String what) {
    Controls controls = host.controls();
    ObservableValue<String> button = new ControlNames(controls, words).of(Action.SLAM);
    Label hint =
        Widgets.paragraph(
            words.following(
                () ->
                    words.get(
                        "hint." + what + "." + Words.keyOf(controls.device().get()),
                        button.getValue()),
                controls.device(),
                button),
            "hint");
    hint.setId("hint-" + what);
    return hint;
  }

  private void place(Region part, Pos corner) {
    part.setMaxSize(Region.USE_PREF_SIZE, Region.USE_PREF_SIZE);
    StackPane.setAlignment(part, corner);
    root.getChildren().add(Widgets.cached(part));
  }
}

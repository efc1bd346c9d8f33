package toybench.games.mousehouse.view.hud;

import java.util.BitSet;
import java.util.List;
import java.util.OptionalLong;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import toybench.engine.sim.Outcome;
import toybench.games.mousehouse.rules.Race;
import toybench.games.mousehouse.rules.ghost.Ghost;
import toybench.games.mousehouse.rules.mouse.Action;
import toybench.games.mousehouse.rules.mouse.Happening;
import toybench.games.mousehouse.view.parts.Emblem;
import toybench.games.mousehouse.view.parts.KeyHints;
import toybench.games.mousehouse.view.parts.Racer;
import toybench.ui.game.GameHost;
import toybench.ui.game.RunKind;
import toybench.ui.hud.Caption;
import toybench.ui.hud.Readout;
import toybench.ui.input.Device;
import toybench.ui.text.Clock;
import toybench.ui.text.Language;
import toybench.ui.text.Words;
import toybench.ui.widget.Widgets;

/** Place, time, cheese and everyone's height, with the words that a race calls for. */
public final class Hud {
  private static final double BANNER_SECONDS = 0.9;
  private static final double END_SECONDS = 3;
  private static final double CAPTION_SECONDS = 2;

  /** How long into a new player's race the controls are named. */
  private static final double HINT_SECONDS = 12;

  private final GameHost host;
  private final Words words;
  private final Readout place;
  private final Readout time = new Readout("hud-time", Clock::ofTenths, 0);
  private final Readout cheese = new Readout("hud-cheese", String::valueOf, 0.6);
  private final Readout total = new Readout("hud-total", count -> "/" + count, 0);
  private final Caption banner = new Caption("hud-banner");
  private final Caption caption = new Caption("hud-caption");
  private final BitSet ghostsHome = new BitSet();
  private final HBox placePlate;
  private final HBox cheesePlate;
  private final ClimbMeter meter;
  private final ReturnPrompt prompt;
  private final Region hints;
  private final HudLayout root;
  private Language language;
  private boolean novice;
  private int count;

  public Hud(GameHost host) {
    this.host = host;
    words = host.words();
    language = words.language();
    host.action(Action.JUMP).label().bind(words.text("hud.jump"));
    place = new Readout("hud-place", rank -> words.get("place", rank), 0.35);
    placePlate = plate("place-plate", place.node());
    cheesePlate =
        plate(
            "cheese-plate",
            Emblem.CHEESE.node(),
            Widgets.row("count", cheese.node(), total.node()));
    HBox readouts =
        Widgets.row("readouts", placePlate, plate("time-plate", time.node()), cheesePlate);
    meter = new ClimbMeter(words);
    prompt = new ReturnPrompt(host.controls(), words);
    hints = KeyHints.create(host.controls(), words);
    hints.setId("hud-hints");
    VBox foot = Widgets.column("hud-foot", caption.node(), prompt.node(), hints);
    foot.setPickOnBounds(false);
    root = new HudLayout(readouts, meter, banner.node(), foot);
    root.setId("hud");
    // A drag may start anywhere but on the prompt.
    List.of(readouts, meter, banner.node(), caption.node(), hints)
        .forEach(part -> part.setMouseTransparent(true));
  }

  public Region node() {
    return root;
  }

  /** A player who has yet to finish a course is told the controls. */
  public void begin(Race race, boolean newPlayer, OptionalLong scoreToBeat) {
    novice = newPlayer;
    count = race.seconds() > 0 ? 0 : -1;
    banner.clear();
    caption.clear();
    scoreToBeat.ifPresent(
        score -> caption.say(words.get("hud.toBeat", score), 2 * CAPTION_SECONDS));
    ghostsHome.clear();
    List<Ghost> ghosts = race.ghosts().all();
    for (int index = 0; index < ghosts.size(); index++) {
      ghostsHome.set(index, ghosts.get(index).time().isPresent());
    }
    meter.begin(race);
    meter.setVisible(true);
  }

  public void hush() {
    caption.clear();
  }

  /** A replay can stop short of any end. */
  public void end(Outcome outcome) {
    caption.clear();
    meter.setVisible(false);
    if (outcome == Outcome.WON || outcome == Outcome.LOST) {
      shout(
          words.get(outcome == Outcome.WON ? "hud.won" : "hud.lost"),
          outcome == Outcome.LOST,
          END_SECONDS);
    }
  }

  public void onTick(Race race) {
    for (Happening happening : race.happenings()) {
      switch (happening) {
        case Happening.Checked _ -> say("hud.checkpoint");
        case Happening.Trapped _ -> say("hud.trapped");
        case Happening.Ate _ when race.cheese() == race.course().cheeses().size() ->
            say("hud.allCheese");
        default -> {}
      }
    }
    List<Ghost> ghosts = race.ghosts().all();
    for (int index = 0; index < ghosts.size(); index++) {
      if (ghosts.get(index).time().isPresent() && !ghostsHome.get(index)) {
        ghostsHome.set(index);
        say("hud.finished", new Racer(index).name(words).getValue());
      }
    }
  }

  public void draw(Race race, double seconds) {
    boolean still = host.comfort().reducedMotion();
    if (language != words.language()) {
      language = words.language();
      place.reword();
    }
    int rank = race.place();
    place.show(rank, seconds, still);
    Widgets.mark(placePlate, "leading", rank == 1);
    time.show((long) (race.seconds() * 10), seconds, still);
    cheese.show(race.cheese(), seconds, still);
    total.show(race.course().cheeses().size(), seconds, still);
    Widgets.show(cheesePlate, !race.course().cheeses().isEmpty());
    meter.draw(race, seconds);
    countDown(race);
    boolean playersOwn = race.outcome() == Outcome.RUNNING && host.flow().kind() != RunKind.REPLAY;
    prompt.draw(race.mouse(), playersOwn);
    // Between the thumbs' controls there is room only for the hint that a finger gets.
    boolean crowded =
        prompt.node().isVisible()
            || (caption.node().isVisible() && root.isLow())
            || (host.touchControlsShown() && host.controls().device().get() != Device.TOUCH);
    Widgets.show(hints, novice && playersOwn && !crowded && race.seconds() < HINT_SECONDS);
    hints.setOpacity(Math.clamp(HINT_SECONDS - race.seconds(), 0, 1));
    root.setTouch(host.touchControlsShown());
    banner.advance(seconds, still);
    caption.advance(seconds, still);
  }

  private void countDown(Race race) {
    int now = (int) Math.ceil(race.countdown());
    if (now != count) {
      count = now;
      shout(now == 0 ? words.get("hud.go") : String.valueOf(now), now > 0, BANNER_SECONDS);
    }
  }

  private void shout(String text, boolean stop, double seconds) {
    Widgets.mark(banner.node(), "stop", stop);
    banner.say(text, seconds);
  }

  private void say(String key, Object... arguments) {
    caption.say(words.get(key, arguments), CAPTION_SECONDS);
  }

  private static HBox plate(String styleClass, Node... parts) {
    return Widgets.styled(Widgets.row(styleClass, parts), "plate");
  }
}

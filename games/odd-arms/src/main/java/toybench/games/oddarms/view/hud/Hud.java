package toybench.games.oddarms.view.hud;

import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import toybench.games.oddarms.rules.Action;
import toybench.games.oddarms.rules.Fight;
import toybench.games.oddarms.rules.Happening;
import toybench.games.oddarms.view.parts.Portraits;
import toybench.games.oddarms.view.parts.Switches;
import toybench.ui.game.GameHost;
import toybench.ui.hud.Caption;
import toybench.ui.hud.PopUps;
import toybench.ui.hud.Readout;
import toybench.ui.input.ControlNames;
import toybench.ui.text.Clock;
import toybench.ui.text.Words;
import toybench.ui.widget.Widgets;

/** Everything that is laid over a fight. Each text changes only when its value does. */
public final class Hud {
  /** The clock turns red, and ticks, for this long. */
  public static final int HURRY_SECONDS = 10;

  private static final double BANNER_SECONDS = 1.5;
  private static final double HINT_SECONDS = 2.2;
  private static final double OPENING_HINT_SECONDS = 5;
  private static final double HURT_FLASH_SECONDS = 0.4;

  /** Later waves keep the last name. */
  private static final int NAMED_WAVES = 8;

  private final GameHost host;
  private final Words words;

  private final DamageNumbers numbers;
  private final Vitals vitals;
  private final WeaponChips weapons;
  private final Powers powers;
  private final LevelPill level;
  private final CardTray cards;
  private final Readout time = new Readout("hud-time", Clock::of, 0);
  private final Readout kills;
  private final IntegerProperty wave = new SimpleIntegerProperty();
  private final Caption banner = new Caption("hud-banner");
  private final Caption hint = new Caption("hud-hint");
  private final Region hurtFlash = Widgets.styled(new Region(), "hurt-flash");
  private final VBox clock;
  private final HudLayout layout;
  private final StackPane root;
  private double sinceHurt = HURT_FLASH_SECONDS;
  private boolean warnedOfCircles;

  public Hud(GameHost host, Portraits portraits, Switches switches, PopUps.Projection projection) {
    this.host = host;
    words = host.words();
    ControlNames keys = new ControlNames(host.controls(), words);
    numbers = new DamageNumbers(projection);
    vitals = new Vitals(words, portraits);
    weapons = new WeaponChips(words, portraits);
    powers = new Powers(host, keys);
    level = new LevelPill(words);
    cards = new CardTray(host, keys, portraits);
    kills = new Readout("hud-kills", words::number, 0.15);
    clock =
        Widgets.column(
            "clock", Widgets.label(words.text("hud.survive"), "clock-title"), time.node());
    Label waveName = Widgets.label(words.following(this::waveName, wave), "pill", "wave-name");
    waveName.setId("hud-wave");
    layout =
        new HudLayout(
            new HudLayout.Top(
                vitals.node(),
                Widgets.styled(clock, "panel"),
                waveName,
                Widgets.row(
                    "hud-buttons",
                    unfocused(switches.sound("hud-sound")),
                    unfocused(switches.settings("hud-settings"))),
                unfocused(switches.modelSet("hud-set")),
                Widgets.styled(
                    Widgets.column(
                        "kills", kills.node(), Widgets.label(words.text("hud.kills"), "soft")),
                    "panel")),
            new HudLayout.Bottom(
                weapons.node(), level.node(), cards.node(), powers.novaPill(), powers.controls()),
            banner.node(),
            hint.node());
    hurtFlash.setMouseTransparent(true);
    root = Widgets.styled(new StackPane(hurtFlash, numbers.node(), layout), "hud");
    root.setId("hud");
    root.setMinSize(0, 0);
  }

  public Node node() {
    return root;
  }

  /** For a new fight, or one whose content has changed. */
  public void show(Fight fight) {
    vitals.show(fight);
  }

  public void begin() {
    hush();
    warnedOfCircles = false;

    banner.say(words.get("hud.go"), BANNER_SECONDS);
    hint.say(words.get("hint.opening"), OPENING_HINT_SECONDS);
  }

  public void hush() {
    numbers.clear();
    sinceHurt = HURT_FLASH_SECONDS;
    banner.clear();
    hint.clear();
  }

  public void end(boolean won) {
    hint.clear();

    banner.say(words.get(won ? "hud.won" : "hud.lost"), 2 * BANNER_SECONDS);
  }

  public void onTick(Fight fight) {
    numbers.onTick(fight);
    for (Happening happening : fight.happenings()) {
      switch (happening) {
        case Happening.HeroHurt _ -> sinceHurt = 0;
        case Happening.WaveCame(int number) -> {
          wave.set(number);
          banner.say(waveName(), BANNER_SECONDS);
        }
        case Happening.WarningLit _ when !warnedOfCircles -> {
          warnedOfCircles = true;
          hint.say(words.get("hint.circle"), HINT_SECONDS);
        }
        case Happening.Refused(Action action) when action == Action.NOVA ->
            hint.say(words.get("hint.nova"), HINT_SECONDS);
        default -> {}
      }
    }
  }

  public void draw(Fight fight, double seconds) {
    boolean still = host.comfort().reducedMotion();
    layout.setTouch(host.touchControlsShown());
    time.show((long) Math.ceil(fight.secondsLeft()), seconds, still);
    Widgets.mark(clock, "hurry", fight.secondsLeft() <= HURRY_SECONDS);
    kills.show(fight.kills(), seconds, still);
    wave.set(fight.wave());
    vitals.draw(fight, seconds, still);
    weapons.draw(fight);
    powers.draw(fight, seconds, still);
    level.draw(fight.levels());
    cards.draw(fight, seconds, still);
    banner.advance(seconds, still);
    hint.advance(seconds, still);
    numbers.advance(seconds, still);
    sinceHurt += seconds;
    hurtFlash.setVisible(!still && sinceHurt < HURT_FLASH_SECONDS);
    hurtFlash.setOpacity(Math.max(0, 1 - sinceHurt / HURT_FLASH_SECONDS));
  }

  private String waveName() {
    String name = words.get("wave." + Math.min(wave.get(), NAMED_WAVES));
    return wave.get() == 0 ? name : words.get("hud.wave", wave.get(), name);
  }

  /** Space is the dash, and must not press a button that has been clicked. */
  private static Button unfocused(Button button) {
    button.setFocusTraversable(false);
    return button;
  }
}

package toybench.games.lightkeeper.view;

import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Bounds;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import toybench.games.lightkeeper.rules.Action;
import toybench.games.lightkeeper.rules.Happening;
import toybench.games.lightkeeper.rules.Journey;
import toybench.games.lightkeeper.rules.boss.Boss;
import toybench.games.lightkeeper.rules.course.Box;
import toybench.games.lightkeeper.rules.course.Course;
import toybench.games.lightkeeper.rules.spec.LevelSpec;
import toybench.games.lightkeeper.rules.spec.Tile;
import toybench.games.lightkeeper.view.menu.Icons;
import toybench.ui.game.GameHost;
import toybench.ui.hud.Caption;
import toybench.ui.hud.Meter;
import toybench.ui.hud.Readout;
import toybench.ui.input.ControlNames;
import toybench.ui.text.Words;
import toybench.ui.widget.Widgets;

/** Hearts, coins and the dash, and now and then a tip, a name or a boss's health. */
final class Hud {
  private static final double TITLE_SECONDS = 2.5;
  private static final double HINT_SECONDS = 2.5;
  private static final double SMALL_PICTURE = 800;

  /** A sign is read from within this many pixels. */
  private static final int READING_DISTANCE = 3 * Tile.SIZE;

  private final GameHost host;
  private final Words words;
  private final Icons icons;
  private final ControlNames keys;
  private final HBox hearts = Widgets.row("hearts");
  private final Readout coins = new Readout("hud-coins", String::valueOf, 0.3);
  private final Readout stars = new Readout("hud-stars", String::valueOf, 0.5);
  private final Meter dash = new Meter();
  private final Label bossName = Widgets.label("strong");
  private final Meter bossHealth = new Meter();
  private final VBox bossPanel = Widgets.column("boss-panel", bossName, bossHealth);
  private final Label tipKey = Widgets.label("key-cap");
  private final Label tipText = Widgets.paragraph();
  private final HBox tip = Widgets.row("tip", tipKey, tipText);
  private final Caption title = new Caption("hud-title");
  private final Caption hint = new Caption("hud-hint");
  private final StackPane root;
  private LevelSpec.@Nullable Sign sign;
  private String levelName = "";
  private int shownHearts;
  private int shownMostHearts;

  /** It keeps within the picture, unless that is so small that the black borders serve better. */
  Hud(GameHost host, Icons icons, ObservableValue<Bounds> picture) {
    this.host = host;
    this.icons = icons;
    words = host.words();
    keys = new ControlNames(host.controls(), words);

    hearts.setId("hud-hearts");
    tip.setId("hud-tip");
    tip.setVisible(false);
    bossPanel.setId("hud-boss");
    HBox status =
        Widgets.row(
            "status",
            hearts,
            icons.of("coin"),
            coins.node(),
            icons.of("secret"),
            stars.node(),
            Widgets.column("dash-gauge", Widgets.label(words.text("action.dash")), dash));
    VBox top =
        Widgets.column(
            "hud-top",
            Widgets.styled(new HBox(status), "hud-head"),
            tip,
            hint.node(),
            title.node());
    Stream.of(status, tip, bossPanel)
        .forEach(part -> part.setMaxSize(Region.USE_PREF_SIZE, Region.USE_PREF_SIZE));
    tip.setMinWidth(0);
    root = Widgets.styled(new StackPane(top, bossPanel), "hud");
    root.setId("hud");
    root.setMinSize(0, 0);
    root.setMouseTransparent(true);
    picture.subscribe(bounds -> {
      if (bounds.getWidth() < SMALL_PICTURE) {
        root.setMaxSize(Double.MAX_VALUE, Double.MAX_VALUE);
      } else {
        root.setMaxSize(bounds.getWidth(), bounds.getHeight());
      }
    });
  }

  Region node() {
    return root;
  }

  void show(Journey journey) {
    Course course = journey.course();
    levelName = words.choose(course.level().name(), course.id());
    Course.Lair lair = course.lair();
    if (lair != null) {
      bossName.textProperty().bind(words.following(() -> words.choose(lair.spec().name(), "")));
    }
  }

  void begin() {
    hint.clear();
    title.say(levelName, TITLE_SECONDS);
  }

  void hush() {
    hint.clear();
    title.clear();
  }

  void onTick(Journey journey) {
    for (Happening happening : journey.happenings()) {
      if (happening.kind() == Happening.Kind.DOOR_LOCKED) {
        journey.course().doors().stream()
            .filter(door -> door.box().overlaps(happening.x(), happening.y(), 1, 1))
            .forEach(door ->
                hint.say(
                    words.get("hud.locked", door.price() - journey.vitality().coins()),
                    HINT_SECONDS));
      }
    }
  }

  void draw(Journey journey, double seconds) {
    boolean still = host.comfort().reducedMotion();
    showHearts(journey.vitality().hearts(), journey.course().tuning().health().hearts());
    coins.show(journey.vitality().coins(), seconds, still);
    stars.show(journey.count(Happening.Kind.SECRET), seconds, still);
    dash.show(journey.hero().dashCharge());
    host.action(Action.DASH).charge().set(journey.hero().dashCharge());
    Boss boss = journey.boss();
    Course.Lair lair = journey.course().lair();
    bossPanel.setVisible(journey.fighting());
    if (boss != null && lair != null) {
      bossHealth.show(1 - (double) boss.hitsTaken() / lair.hits());
    }
    read(signNear(journey));
    title.advance(seconds, still);
    hint.advance(seconds, still);
  }

  private void showHearts(int left, int most) {
    if (left != shownHearts || most != shownMostHearts) {
      shownHearts = left;
      shownMostHearts = most;
      hearts
          .getChildren()
          .setAll(
              IntStream.range(0, most)
                  .mapToObj(i -> icons.of(i < left ? "heart" : "heart-empty"))
                  .toList());
      hearts.setAccessibleText(left + "/" + most);
    }
  }

  private static LevelSpec.@Nullable Sign signNear(Journey journey) {
    Box reach = journey.hero().box().grown(READING_DISTANCE);
    for (LevelSpec.Sign each : LevelSpec.listed(journey.course().level().signs())) {
      if (Box.ofTiles(each.at(), 1, 1).overlaps(reach) && !journey.fighting()) {
        return each;
      }
    }
    return null;
  }

  private void read(LevelSpec.@Nullable Sign near) {
    // The touch buttons bear their own names.
    Widgets.show(tipKey, near != null && near.control() != null && !host.touchControlsShown());
    if (Objects.equals(near, sign)) {
      return;
    }
    sign = near;
    tip.setVisible(near != null);
    if (near == null) {
      return;
    }
    tipText.textProperty().bind(words.following(() -> words.choose(near.text(), "")));
    if (near.control() != null) {
      tipKey
          .textProperty()
          .bind(
              switch (near.control()) {
                case MOVE -> keys.ofMoving();
                case JUMP -> keys.of(Action.JUMP);
                case DASH -> keys.of(Action.DASH);
              });
    }
  }
}

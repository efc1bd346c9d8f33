package toybench.games.bisonlaunch.view.world;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.image.Image;
import javafx.scene.image.WritableImage;
import javafx.scene.paint.Color;
import javafx.scene.paint.PhongMaterial;
import toybench.engine.model.kit.Timing;
import toybench.games.bisonlaunch.editing.ChunkFormat;
import toybench.games.bisonlaunch.rules.Thing;
import toybench.games.bisonlaunch.rules.spec.Tile;
import toybench.ui.three.Copies;
import toybench.ui.three.Easing;
import toybench.ui.three.Rgb;
import toybench.ui.three.Stamps;

/** The things in view, and what is left of those that he has hit. */
final class ThingViews {
  private static final int MOST_REMAINS = 32;
  private static final double REMAINS_SECONDS = 4;
  private static final double MARGIN = 4;

  /** Bears look back down the road, at what is coming. */
  private static final double BEAR_TURN = -1.95;

  private record Remains(Thing thing, double since) {}

  private final Director view;
  private final Stamps stamps;
  private final Copies bears = Baked.copies("bear");
  private final Copies balloons = Baked.copies("balloon");
  private final Copies coins = Baked.copies("coin");
  private final Copies cans = Baked.copies("can");
  private final Copies cars = Baked.copies("car");
  private final Copies wrecks = Baked.copies("car-wrecked");
  private final Copies sweets = Baked.copies("sweet");
  private final List<Copies> all = List.of(bears, balloons, coins, cans, cars, wrecks, sweets);
  private final Map<Tile, PhongMaterial> gums = new EnumMap<>(Tile.class);
  private final List<Remains> remains = new ArrayList<>();
  private double clock;
  private boolean calm;

  ThingViews(Director view, Stamps stamps) {
    this.view = view;
    this.stamps = stamps;
    coins.material().setSelfIlluminationMap(glow(Tile.COIN, 0.08));
    Stream.of(Tile.values()).filter(Tile::bear).forEach(tile -> gums.put(tile, gum(tile)));
  }

  List<Node> nodes() {
    return all.stream().map(Copies::node).toList();
  }

  /** Keeps the cars' lights from flashing. */
  void setCalm(boolean wanted) {
    calm = wanted;
  }

  void clear() {
    remains.clear();
  }

  void wreck(Thing thing) {
    if (remains.size() == MOST_REMAINS) {
      remains.removeFirst();
    }
    remains.add(new Remains(thing, clock));
  }

  void draw(List<Thing> things, double seconds) {
    clock += seconds;
    for (int index = 0; index < things.size(); index++) {
      Thing thing = things.get(index);
      if (view.sees(thing.x(), MARGIN)) {
        whole(thing, thing.x() - view.origin(), clock + 0.37 * (thing.id() % 64));
      }
    }
    for (Remains left : remains) {
      if (view.sees(left.thing().x(), MARGIN)) {
        broken(left.thing(), left.thing().x() - view.origin(), clock - left.since());
      }
    }
    all.forEach(Copies::finish);
  }

  private void whole(Thing thing, double x, double time) {
    double y = thing.y();
    double sway = Math.sin(3 * time);
    if (thing.onGround()) {
      stamps.flat(Sheet.SHADOW, x, 0, 0, 1.3 * thing.tile().radius(), 1.5);
    }
    switch (thing.tile()) {
      case RED_BEAR, GREEN_BEAR, BLUE_BEAR -> bear(thing, x, time);
      case COIN -> {
        // It lingers face on, where it is easiest to see.
        double spin = 3.5 * time % Math.PI;
        coins.place(x, y, 0, spin - 0.4 * Math.sin(2 * spin)).scale(1.15f);
        stamps.upright(
            Sheet.GLINT,
            x + 0.45,
            y + 0.35,
            1,
            0.55 * Timing.pulse(time % 1.9, 0, 0.15, 0.4),
            time);
      }
      case CAN -> cans.place(x, y + 0.12 + 0.12 * sway, 0, 0.5 * Math.sin(2 * time));
      case CAR -> {
        cars.place(x, y + 0.03 * Math.sin(22 * time), 0, 0);
        boolean red = calm || time % 0.7 < 0.35;
        stamps.upright(
            red ? Sheet.RED_LIGHT : Sheet.BLUE_LIGHT,
            x + (red ? -0.25 : 0.15),
            y + cars.bounds().maxY() + 0.3,
            1.5,
            0.9,
            0);
        hang(thing, x, 0);
      }
      case SWEET -> {
        sweets
            .place(x, y + 0.1, 0, 0)
            .rotateZ((float) (0.14 * sway))
            .scale((float) (1 + 0.05 * Math.sin(11 * time)));
        for (int bubble = 0; bubble < 5; bubble++) {
          double risen = (0.9 * time + 0.2 * bubble) % 1;
          stamps.upright(
              Sheet.BUBBLE,
              x + 1.1 * Math.sin(2.4 * bubble + 2 * risen),
              y + 0.7 + 2.2 * risen,
              1,
              0.3 * Math.sin(Math.PI * risen),
              0);
        }
      }
      case AIR, START -> {}
    }
  }

  private void bear(Thing thing, double x, double time) {
    double tall = 1 + 0.07 * Math.sin(7 * time);
    double swing = (thing.onGround() ? 0.07 : 0.13) * Math.sin(3 * time);
    double y = thing.onGround() ? thing.tile().radius() * tall : thing.y();
    float girth = (float) (1 / Math.sqrt(tall));
    bears.place(x, y, 0, BEAR_TURN).rotateZ((float) swing).scale(girth, (float) tall, girth);
    bears.paintLast(gumOf(thing));
    hang(thing, x, 0);
  }

  /** Ties a balloon to a thing that is in the air. */
  private void hang(Thing thing, double x, double risen) {
    if (!thing.onGround()) {
      balloons.place(x, thing.y() + 0.8 - balloons.bounds().minY() + risen, -0.3, 0);
    }
  }

  private void broken(Thing thing, double x, double age) {
    double fallen = Math.max(0, thing.y() - 1 - 8 * age - 15 * age * age);
    if (thing.tile().enemy() && age < REMAINS_SECONDS) {
      hang(thing, x, 9 * age + 6 * age * age);
    }
    if (thing.tile().bear()) {
      double tall = 0.24 + 0.3 * Math.abs(Easing.ring(age, 3.5, 0.16));
      float girth = (float) Math.pow(tall, -0.4);
      bears.place(x, fallen + 1.15 * tall, 0, BEAR_TURN).scale(girth, (float) tall, girth);
      bears.paintLast(gumOf(thing));
    } else if (thing.tile() == Tile.CAR) {
      // It is thrown up more than along, so that he is soon clear of it.
      double flown = Math.min(1, age / 0.7);
      wrecks
          .place(x + 3 * flown, 1 + fallen + 12 * flown * (1 - flown), -2.5 * flown, 0)
          .rotateZ((float) (-2 * Math.PI * Easing.out(flown)));
    } else if (thing.tile() == Tile.COIN && age < 0.3) {
      coins
          .place(x * (1 - age / 0.3), thing.y() + 12 * age, 1.5, 30 * age)
          .scale((float) (1.05 - age / 0.3));
    }
  }

  private PhongMaterial gumOf(Thing thing) {
    return Objects.requireNonNull(gums.get(thing.tile()));
  }

  /** It glows a little, as jelly does with the sun behind it. */
  private PhongMaterial gum(Tile tile) {
    Image glow = glow(tile, 0.12);
    PhongMaterial gum =
        new PhongMaterial(
            Rgb.colour(ChunkFormat.colourOf(tile)),
            bears.material().getDiffuseMap(),
            null,
            null,
            glow);
    gum.setSpecularColor(Color.WHITE);
    gum.setSpecularPower(28);
    return gum;
  }

  private static Image glow(Tile tile, double strength) {
    WritableImage glow = new WritableImage(1, 1);
    glow.getPixelWriter()
        .setColor(0, 0, Rgb.colour(Rgb.mix(0, ChunkFormat.colourOf(tile), strength)));
    return glow;
  }
}

package toybench.games.lightkeeper.view.scene;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import toybench.games.lightkeeper.rules.boss.Threat;
import toybench.games.lightkeeper.rules.course.Box;
import toybench.games.lightkeeper.rules.spec.Tile;
import toybench.ui.pixel.Raster;

/** What a boss lets loose, and the marks that announce it. */
final class Threats {
  private static final int LONGEST_FALL = 20 * Tile.SIZE;

  /** Over the head of the hero, who is most often right under it. */
  private static final int ALERT_HEIGHT = 36;

  private final Sprites sprites;
  private final List<Threat> earlier = new ArrayList<>();
  private final List<Threat> latest = new ArrayList<>();

  Threats(Sprites sprites) {
    this.sprites = sprites;
  }

  void onTick(List<Threat> threats) {
    earlier.clear();
    earlier.addAll(latest);
    latest.clear();
    latest.addAll(threats);
  }

  static void shine(LightMap light, List<Threat> threats, Mood mood) {
    for (Threat threat : threats) {
      int colour =
          switch (threat.kind()) {
            case ACORN, SAW, WAVE -> 0xffa860;
            case SHARD, DUST, ORB -> 0xc890ff;
            case SPARK -> 0xfff0a0;
            case BOLT -> 0xb0d8ff;
          };
      Box box = threat.box();
      double radius = threat.warning() ? 22 : 30 + box.height() / 2.0;
      light.lamp(box.centreX(), box.centreY(), radius, colour, mood.lamps() * 0.7);
    }
  }

  void draw(Brush brush, Moment now, List<Threat> threats) {
    for (Threat threat : threats) {
      String name = "threat-" + threat.kind().name().toLowerCase(Locale.ROOT);
      Raster sprite = sprites.looped(name, now.clock() * (now.calm() ? 4 : 12));
      Box before = before(threat);
      Box box = now.blend(before, threat.box());
      if (threat.warning()) {
        announce(brush, now, threat.kind(), box, sprite);
      } else if (threat.kind() == Threat.Kind.BOLT) {
        brush.fill(box.x() - 3, box.y(), box.width() + 6, box.height(), 0x50fff0c0);
        brush.fill(box.x(), box.y(), box.width(), box.height(), 0x90fff8e0);
        brush.star(box.centreX(), box.bottom() - 2, 13, Colours.WHITE);
        for (int bottom = box.bottom(); bottom > box.y(); bottom -= sprite.height()) {
          brush.standing(sprite, box.centreX(), bottom, false);
        }
      } else if (threat.kind() == Threat.Kind.WAVE) {
        brush.standing(sprite, box.centreX(), box.bottom(), before.x() > threat.box().x());
      } else {
        brush.centred(sprite, box.centreX(), box.centreY(), before.x() > threat.box().x());
      }
    }
  }

  /** Threats have no names, so it is the nearest of its kind that it touches. */
  private Box before(Threat threat) {
    Box now = threat.box();
    return earlier.stream()
        .filter(old -> old.kind() == threat.kind() && old.box().overlaps(now))
        .map(Threat::box)
        .min(
            Comparator.comparingInt(
                old -> Math.abs(old.x() - now.x()) + Math.abs(old.y() - now.y())))
        .orElse(now);
  }

  private static void announce(Brush brush, Moment now, Threat.Kind kind, Box box, Raster sprite) {
    int colour = now.blink(5) ? Effects.DANGER : 0xffffd0a0;
    switch (kind) {
      case BOLT -> {
        brush.fill(box.x(), box.y(), box.width(), box.height(), Colours.faded(Effects.DANGER, 0.3));
        dashes(brush, now, box.x(), box.y(), box.bottom(), colour);
        dashes(brush, now, box.right() - 1, box.y(), box.bottom(), colour);
        alert(brush, box.centreX(), box.bottom() - ALERT_HEIGHT, colour);
      }
      case ACORN, SHARD -> {
        int floor = box.bottom();
        while (floor < box.bottom() + LONGEST_FALL
            && !now.map().at(Tile.at(box.centreX()), Tile.at(floor)).solid()) {
          floor++;
        }
        brush.fill(
            box.x(),
            box.bottom(),
            box.width(),
            floor - box.bottom(),
            Colours.faded(Effects.DANGER, 0.2));
        dashes(brush, now, box.centreX(), box.bottom(), floor, colour);
        brush.fill(box.x() - 1, floor - 2, box.width() + 2, 2, colour);
        alert(brush, box.centreX(), floor - ALERT_HEIGHT, colour);
        brush.centred(
            sprite, box.centreX() + (now.calm() ? 0 : now.bob(45, 0, 1)), box.centreY(), false);
      }
      case DUST, WAVE, SAW, ORB, SPARK -> {
        brush.dissolved(sprite, box.centreX(), box.centreY() + sprite.height() / 2, false, 0.5);
        double closing = 1 - Scatter.wrapped(now.clock() * 2.5, 1);
        brush.ring(box.centreX(), box.centreY(), 8 + closing * 6, 1, colour);
      }
    }
  }

  private static void dashes(Brush brush, Moment now, int x, int top, int bottom, int colour) {
    for (int y = top + (int) (now.clock() * 40) % 7; y < bottom - 3; y += 7) {
      brush.fill(x, y, 1, 3, colour);
    }
  }

  /** An exclamation mark on a diamond. */
  private static void alert(Brush brush, int x, int y, int colour) {
    brush.diamond(x, y, 7, 7, Colours.INK);
    brush.diamond(x, y, 6, 6, colour);
    brush.fill(x, y - 3, 1, 4, Colours.INK);
    brush.dot(x, y + 2, Colours.INK);
  }
}

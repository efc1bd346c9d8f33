package toybench.games.lightkeeper.view.scene;

import toybench.games.lightkeeper.rules.course.Box;
import toybench.games.lightkeeper.rules.course.Course;
import toybench.games.lightkeeper.rules.spec.Tile;

/** Streaks that show where a wind blows, which way, and when a gust is coming. */
final class Winds {
  private static final int CELL = 26;

  private Winds() {}

  static void draw(Brush brush, Moment now) {
    for (Course.Wind wind : now.course().winds()) {
      draw(brush, now, wind);
    }
  }

  static void draw(Brush brush, Moment now, Course.Wind wind) {
    if (!brush.sees(wind.box(), 0) || (wind.push() == 0 && wind.lift() == 0)) {
      return;
    }
    Box view = brush.view().grown(2 * CELL);
    for (int row = Math.floorDiv(view.y(), CELL); row <= view.bottom() / CELL; row++) {
      for (int column = Math.floorDiv(view.x(), CELL); column <= view.right() / CELL; column++) {
        streak(brush, now, wind, column, row);
      }
    }
    if (wind.lift() > 0 && wind.cycle().isOn(now.tick())) {
      updraught(brush, now, wind.box());
    }
  }

  /** The hero must steer into one, so its sides show, as two rising waves. */
  private static void updraught(Brush brush, Moment now, Box box) {
    int last = Math.min(box.bottom(), brush.view().bottom());
    for (int y = Math.max(box.y(), brush.view().y()); y < last; y++) {
      double strength = Math.min(1, (y - box.y()) / 28.0);
      double wave = Math.sin(y * 0.11 + now.clock() * 11);
      int inset = (int) Math.round(1.5 + 1.5 * wave);
      int edge =
          Colours.faded(
              Colours.WHITE, strength * (0.25 + 0.25 * Math.cos(y * 0.11 + now.clock() * 11)));
      brush.fill(
          box.x() + inset,
          y,
          box.width() - 2 * inset,
          1,
          Colours.faded(Colours.WHITE, strength * 0.07));
      brush.dot(box.x() + inset, y, edge);
      brush.dot(box.right() - 1 - inset, y, edge);
    }
  }

  /** Each cell of a grid has one, which swells, travels and fades, over and over. */
  private static void streak(Brush brush, Moment now, Course.Wind wind, int column, int row) {
    boolean on = wind.cycle().isOn(now.tick());
    boolean coming = wind.cycle().warning(now.tick());
    double beats = now.clock() * (on ? 1.9 : 0.7) + Scatter.at(column, row);
    int round = (int) beats;
    double age = beats - round;
    double speed = Math.hypot(wind.push(), wind.lift());
    double alongX = wind.push() / speed;
    double alongY = -wind.lift() / speed;
    double gone = (age - 0.5) * (on ? 70 + speed * 0.4 : 16);
    int x = (int) ((column + Scatter.at(column + round, row + 99)) * CELL + alongX * gone);
    int y = (int) ((row + Scatter.at(column + 99, row + round)) * CELL + alongY * gone);
    if (!wind.box().overlaps(x, y, 1, 1) || now.map().at(Tile.at(x), Tile.at(y)).solid()) {
      return;
    }
    double swell = Math.sin(age * Math.PI);
    if (coming) {
      if ((column + row) % 2 == 0) {
        chevron(brush, x + 1, y + 1, alongX, alongY, Colours.faded(Colours.INK, 0.5));
        chevron(brush, x, y, alongX, alongY, Colours.WHITE);
        chevron(
            brush,
            x - (int) Math.round(alongX),
            y - (int) Math.round(alongY),
            alongX,
            alongY,
            Colours.WHITE);
      }
      return;
    }
    int length = (int) (swell * (on ? 24 : 3));
    for (int back = 0; back <= length; back++) {
      double opacity = (on ? 0.85 : 0.45) * (1 - back / (length + 2.0));
      int atX = x - (int) Math.round(alongX * back);
      brush.dot(atX, y - (int) Math.round(alongY * back), Colours.faded(Colours.WHITE, opacity));
    }
  }

  private static void chevron(Brush brush, int x, int y, double alongX, double alongY, int colour) {
    for (int side = -1; side <= 1; side += 2) {
      int toX = x - (int) Math.round(3 * (alongX + side * alongY));
      brush.line(x, y, toX, y - (int) Math.round(3 * (alongY - side * alongX)), colour);
    }
  }
}

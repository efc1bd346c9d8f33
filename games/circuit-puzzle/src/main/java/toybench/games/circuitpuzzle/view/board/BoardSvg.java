package toybench.games.circuitpuzzle.view.board;

import javafx.geometry.Rectangle2D;
import toybench.engine.sim.Vec2;

/** A board as a still SVG picture, which needs no other file. */
public final class BoardSvg {
  private static final double TITLE_ROOM = 1.1;
  private static final double TITLE_SIZE = 0.55;

  private BoardSvg() {}

  public static String of(Shown shown, String title) {
    Rectangle2D board = Scenery.extent(shown.board());
    double above = title.isBlank() ? 0 : TITLE_ROOM;
    Rectangle2D page =
        new Rectangle2D(
            board.getMinX(), board.getMinY() - above, board.getWidth(), board.getHeight() + above);
    SvgPen pen = new SvgPen();
    pen.box(Figures.corner(page), Figures.size(page), Inks.BACKGROUND);
    if (!title.isBlank()) {
      double size = Math.min(TITLE_SIZE, (page.getWidth() - 1) / Lettering.width(title, 1));
      pen.text(
          title,
          new Vec2((shown.board().width() - 1) / 2.0, page.getMinY() + 0.7),
          size,
          Inks.LIVE);
    }
    Drawing drawing = new Drawing(shown, null);
    drawing.still(pen, true);
    drawing.moving(pen, shown.moverSeconds(), Motion.frozen(shown));
    String width = SvgPen.units(page.getWidth());
    String height = SvgPen.units(page.getHeight());
    return """
    <?xml version="1.0" encoding="UTF-8"?>
    <svg xmlns="http://www.w3.org/2000/svg" role="img" width="%s" height="%s" \
    viewBox="%s %s %s %s" fill="none" stroke-linecap="round" stroke-linejoin="round" \
    font-family="'JetBrains Mono', 'DejaVu Sans Mono', Menlo, Consolas, monospace" \
    font-weight="bold" text-anchor="middle">
    <title>%s</title>
    %s</svg>
    """
        .formatted(
            width,
            height,
            SvgPen.units(page.getMinX()),
            SvgPen.units(page.getMinY()),
            width,
            height,
            SvgPen.escaped(title),
            pen.written(page));
  }
}

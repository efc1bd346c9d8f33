package toybench.games.ragdollvolleyball.view.parts;

import javafx.scene.Group;
import javafx.scene.Node;
import toybench.games.ragdollvolleyball.rules.Side;
import toybench.ui.theme.Drawing;
import toybench.ui.widget.Widgets;

/** Small signs in the manner of a sports hall's. */
public enum Pictogram {
  BALL,
  FINGER,
  DRAG,
  LEAP,
  TOUCHES,
  SERVE,
  TWO_PLAYERS;

  private static final double GRID = 64;
  private static final int PANELS = 3;

  public Drawing node() {
    return Widgets.styled(new Drawing(GRID, GRID, parts()), "pictogram");
  }

  /** A volleyball round a point. It can be turned about its middle. */
  public static Group ball(double x, double y, double radius) {
    Group ball = new Group();
    for (int panel = 0; panel < PANELS; panel++) {
      double from = 360.0 * panel / PANELS;
      double to = from + 360.0 / PANELS;
      String outline =
          "M0 0Q%s %sA50 50 0 0 1 %sQ%s 0 0Z"
              .formatted(
                  Drawing.polar(32, from - 15),
                  Drawing.polar(50, from + 30),
                  Drawing.polar(50, to + 30),
                  Drawing.polar(32, to - 15));
      String seam =
          "M%sQ%s %s"
              .formatted(
                  Drawing.polar(24, from + 1),
                  Drawing.polar(30, from + 66),
                  Drawing.polar(50, from + 100));
      ball.getChildren()
          .addAll(
              Drawing.shape(outline, "ball-seam", "ball-panel-" + panel),
              Drawing.shape(seam, "ball-seam"));
    }
    ball.getChildren().add(Drawing.shape(Drawing.disc(0, 0, 50), "ball-rim"));
    ball.setScaleX(radius / 50);
    ball.setScaleY(radius / 50);
    ball.setLayoutX(x);
    ball.setLayoutY(y);
    return ball;
  }

  private Node[] parts() {
    return switch (this) {
      case BALL -> new Node[] {ball(32, 32, 29)};
      case FINGER ->
          new Node[] {
            Drawing.shape(
                "M26 8A6 6 0 0 1 38 8V24L53 28Q59 30 58 37L55 53Q54 61 46 61H33Q29 61 26 57L12 39Q9 34 14 31Q18 29 26 37Z",
                "finger")
          };
      case DRAG ->
          new Node[] {
            figure(24, 15, "M23 26L19 40L8 47L5 57M19 40L24 49L19 59M22 27L11 26L5 32", Side.LEFT),
            Drawing.shape("M26 29L32 23L35 32L40 20L43 28L47 20", "sign-line"),
            Drawing.shape(Drawing.disc(53, 16, 7), "sign-line")
          };
      case LEAP ->
          new Node[] {
            figure(37, 31, "M30 40L18 47L5 43M18 47L8 57M30 41L43 47L54 44", Side.LEFT),
            ball(53, 17, 9)
          };
      case TOUCHES ->
          new Node[] {
            Drawing.shape("M5 50Q13 22 22 50Q31 18 41 50Q45 34 50 28", "sign-line"),
            Drawing.shape(
                Drawing.disc(6, 56, 4) + Drawing.disc(23, 56, 4) + Drawing.disc(41, 56, 4),
                "sign-head",
                Names.team(Side.LEFT)),
            ball(52, 16, 10)
          };
      case SERVE ->
          new Node[] {
            figure(
                22,
                22,
                "M26 32L25 45L14 52M25 45L31 53L27 61M27 32L36 25L39 18M25 33L13 37",
                Side.LEFT),
            ball(48, 10, 9)
          };
      case TWO_PLAYERS ->
          new Node[] {
            figure(13, 19, "M13 29V43L6 57M13 43L20 57M13 31L24 24M13 31L4 36", Side.LEFT),
            figure(51, 19, "M51 29V43L58 57M51 43L44 57M51 31L40 24M51 31L60 36", Side.RIGHT),
            Drawing.shape("M32 32V59", "sign-line")
          };
    };
  }

  private static Node figure(double headX, double headY, String limbs, Side side) {
    return Widgets.styled(
        new Group(
            Drawing.shape(limbs, "sign-limbs"),
            Drawing.shape(Drawing.disc(headX, headY, 6), "sign-head")),
        Names.team(side));
  }
}

package toybench.games.bisonlaunch.view.parts;

import static toybench.ui.theme.Drawing.disc;
import static toybench.ui.theme.Drawing.shape;

import javafx.scene.Group;
import toybench.games.bisonlaunch.rules.spec.UpgradeSpec;
import toybench.ui.theme.Drawing;
import toybench.ui.widget.Widgets;

/** Small outlined pictures on a grid of 40. The stylesheet gives them their size and colours. */
public enum Emblem {
  COIN,
  TROPHY,
  BOLT,
  GLIDER,
  ROCKET,
  SWEET,
  MASK;

  private static final double GRID = 40;

  public static Emblem of(UpgradeSpec.Effect effect) {
    return switch (effect) {
      case SPEED -> BOLT;
      case GLIDE -> GLIDER;
      case SLAM -> ROCKET;
    };
  }

  public Drawing node() {
    return Widgets.styled(new Drawing(GRID, GRID, shapes()), "emblem");
  }

  /** For a larger drawing to place. */
  public Group shapes() {
    return switch (this) {
      case COIN ->
          new Group(
              shape(disc(20, 20, 17.5), "inked", "gold"),
              shape(disc(20, 20, 12.5), "amber"),
              shape(
                  "M20 9.5L23 16.5L30.5 17L24.7 22L26.5 29.3L20 25.3L13.5 29.3L15.3 22L9.5 17L17 16.5Z",
                  "cream"));
      case TROPHY ->
          new Group(
              shape("M11 9H3Q3 21 14 21M29 9H37Q37 21 26 21", "inked", "hollow"),
              shape("M10 3H30V14Q30 23 23 25V30H17V25Q10 23 10 14Z", "inked", "gold"),
              shape("M14 7H17V19Q14 17 14 13Z", "cream"),
              shape("M11 30H29V37H11Z", "inked", "pink"));
      case BOLT ->
          new Group(
              shape("M2 12H11M1 20H6M4 29H13", "inked", "hollow"),
              shape("M21 2H35L27 15H37L15 39L20 23H10Z", "inked", "gold"),
              shape("M22.5 5H27L18 20H15Z", "cream"));
      case GLIDER ->
          new Group(
              shape("M20 17L13 35H27Z", "inked", "hollow"),
              shape("M20 4L39 25Q29 19 20 25Q11 19 1 25Z", "inked", "pink"),
              shape("M20 4L29 22Q24 22 20 25Q16 22 11 22Z", "inked", "cream"),
              shape("M20 4V24", "inked", "hollow"));
      case ROCKET -> rocket();
      case SWEET ->
          new Group(
              shape("M12 20L1 11L3 20L1 29ZM28 20L39 11L37 20L39 29Z", "inked", "gold"),
              shape(disc(20, 20, 11.5), "inked", "cream"),
              shape(
                  "M20 20Q14 16 17 10L23 10Q19 14 20 20Q24 14 30 17L30 23Q26 19 20 20Q26 24 23 30L17 30Q21 26 20 20Q16 26 10 23L10 17Q14 21 20 20Z",
                  "pink"));
      case MASK -> mask();
    };
  }

  /** On its way down. */
  private static Group rocket() {
    Group rocket =
        new Group(
            shape("M16 14Q12 6 20 -3Q28 6 24 14Z", "inked", "gold"),
            shape("M14 25L7 19V10L15 15H25L33 10V19L26 25Z", "inked", "red"),
            shape("M15 13H25Q31 29 20 42Q9 29 15 13Z", "inked", "white"),
            shape("M14.4 32H25.6Q24 37.5 20 42Q16 37.5 14.4 32Z", "inked", "red"),
            shape(disc(20, 23, 3), "blue"));
    rocket.setRotate(-35);
    return rocket;
  }

  /** The bison's head. Its outline is thinner, since it is drawn large. */
  private static Group mask() {
    return new Group(
        shape("M9 15Q-3 13 1 -1Q3 7 12 8ZM31 15Q43 13 39 -1Q37 7 28 8Z", "fine", "cream"),
        shape(
            "M7 12Q6 3 14 4Q16 -1 20 2Q24 -1 26 4Q34 3 33 12L37 20L34 22L36 29L31 30L30 36L25 36L20 42L15 36L10 36L9 30L4 29L6 22L3 20Z",
            "fine",
            "mane"),
        shape("M7 19Q7 5 20 5Q33 5 33 19Q33 27 28 31H12Q7 27 7 19Z", "fine", "blue"),
        shape(
            "M19 20L7.5 11.500Q7 24 14 24.500Q18 24 19 20ZM21 20L32.5 11.500Q33 24 26 24.500Q22 24 21 20Z",
            "fine",
            "gold"),
        shape(
            "M17.3 20.3L10.5 16Q11 22.5 14.5 22.5Q16.5 22.3 17.3 20.3ZM22.7 20.3L29.5 16Q29 22.5 25.5 22.5Q23.5 22.3 22.7 20.3Z",
            "fine",
            "white"),
        shape(
            "M20 6.5L21.2 9.8L24.6 9.900L21.9 12L22.8 15.300L20 13.400L17.2 15.300L18.1 12L15.4 9.900L18.8 9.800Z",
            "gold"),
        shape(
            "M10.5 31Q10.5 24.5 20 24.500Q29.5 24.5 29.5 31Q29.5 37.5 20 37.500Q10.5 37.5 10.5 31Z",
            "fine",
            "tan"),
        shape(
            disc(14.8, 20.3, 1.4)
                + disc(25.2, 20.3, 1.4)
                + disc(16.3, 28.3, 1.4)
                + disc(23.7, 28.3, 1.4),
            "dark"),
        shape("M14.5 32H25.500Q24.5 35.3 20 35.300Q15.5 35.3 14.5 32Z", "fine", "white"));
  }
}

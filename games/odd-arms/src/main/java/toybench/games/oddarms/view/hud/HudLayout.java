package toybench.games.oddarms.view.hud;

import javafx.scene.layout.Region;
import toybench.ui.widget.Widgets;

/** Places the HUD's parts round the edges, clear of the shell's pause button and touch controls. */
final class HudLayout extends Region {
  private static final double GAP = 8;
  private static final double PAUSE_WIDTH = 44;
  private static final double PAUSE_HEIGHT = 45;

  /** The shell may put a badge under the pause button, down to here. */
  private static final double BADGE_BOTTOM = 118;

  private static final double STICK = 128;
  private static final double BUTTONS_WIDTH = 154;
  private static final double BUTTONS_HEIGHT = 74;

  /** Any narrower, and the bottom row's three parts do not fit side by side. */
  private static final double ROOMY_WIDTH = 1000;

  private static final double ROOMY_HEIGHT = 600;

  private static final double PHONE_WIDTH = 520;
  private static final double PHONE_HEIGHT = 420;
  private static final double TINY_SIDE = 380;
  private static final double WIDEST_CARDS = 690;
  private static final double NARROWEST_CARDS = 240;

  /** The parts along the top, from left to right. */
  record Top(
      Region vitals, Region clock, Region wave, Region buttons, Region modelSet, Region kills) {}

  /** The parts along the bottom, from left to right. */
  record Bottom(Region weapons, Region level, Region cards, Region nova, Region controls) {}

  private final Top top;
  private final Bottom bottom;
  private final Region banner;
  private final Region hint;

  private boolean touch;

  HudLayout(Top top, Bottom bottom, Region banner, Region hint) {
    this.top = top;
    this.bottom = bottom;
    this.banner = banner;
    this.hint = hint;
    getStyleClass().add("hud-layout");
    getChildren().addAll(top.vitals, top.clock, top.wave, top.buttons, top.modelSet, top.kills);
    getChildren().addAll(bottom.weapons, bottom.level, bottom.nova, bottom.controls, bottom.cards);
    getChildren().addAll(banner, hint);
    getChildren().forEach(Widgets::cached);
    banner.setMouseTransparent(true);
    hint.setMouseTransparent(true);
    bottom.cards.visibleProperty().subscribe(_ -> requestLayout());
    setMinSize(0, 0);
    widthProperty().subscribe(_ -> markSize());
    heightProperty().subscribe(_ -> markSize());
  }

  void setTouch(boolean shown) {
    if (touch != shown) {
      touch = shown;
      Widgets.mark(this, "thumbs", shown);
      requestLayout();
    }
  }

  @Override
  protected void layoutChildren() {
    layOutTop();
    double floor = touch ? layOutAroundThumbs() : layOutBottom();
    double width = innerWidth();
    if (bottom.cards.isVisible()) {
      floor = Math.min(floor, bottom.cards.getLayoutY());
    }
    centre(hint, Math.min(width, hint.prefWidth(-1)), floor - GAP);
    double bannerWidth = Math.min(width, banner.prefWidth(-1));
    double bannerTop = isPhone() && isTall() ? getHeight() * 0.3 : bottomOf(top.clock) + 2 * GAP;
    centre(banner, bannerWidth, bannerTop + banner.prefHeight(bannerWidth));
  }

  private void layOutTop() {
    double y = snappedTopInset();
    double right = getWidth() - snappedRightInset();
    place(top.vitals, snappedLeftInset(), y);
    double centred = Math.floor((getWidth() - widthOf(top.clock)) / 2);
    place(top.clock, Math.max(centred, rightOf(top.vitals) + GAP / 2), y);

    // What has no room in the top row is also in the pause dialog.
    double left = right - PAUSE_WIDTH;
    left = placeIfRoom(top.buttons, left, y);
    boolean waveInRow = left - GAP - widthOf(top.wave) > rightOf(top.clock) + GAP;
    top.wave.setVisible(waveInRow || !isPhone());
    if (waveInRow) {
      place(top.wave, left - GAP - widthOf(top.wave), y + (PAUSE_HEIGHT - heightOf(top.wave)) / 2);
    } else {
      centre(top.wave, widthOf(top.wave), bottomOf(top.clock) + GAP / 2 + heightOf(top.wave));
    }
    top.modelSet.setVisible(!isCompact());
    place(top.modelSet, right - widthOf(top.modelSet), y + PAUSE_HEIGHT + GAP / 2);
    place(top.kills, right - widthOf(top.kills), y + BADGE_BOTTOM + (isPhone() ? -2 * GAP : GAP));
  }

  /** Returns the top of what it placed in the middle. */
  private double layOutBottom() {
    double floor = getHeight() - snappedBottomInset();
    double right = getWidth() - snappedRightInset();
    bottom.controls.setVisible(true);
    bottom.nova.setVisible(true);
    place(bottom.weapons, snappedLeftInset(), floor - heightOf(bottom.weapons));
    place(bottom.controls, right - widthOf(bottom.controls), floor - heightOf(bottom.controls));
    place(
        bottom.nova,
        right - widthOf(bottom.nova),
        bottom.controls.getLayoutY() - GAP / 2 - heightOf(bottom.nova));
    double side =
        Math.max(widthOf(bottom.weapons), Math.max(widthOf(bottom.controls), widthOf(bottom.nova)));
    double between = innerWidth() - 2 * (side + GAP);
    double corners = Math.min(bottom.weapons.getLayoutY(), bottom.nova.getLayoutY());
    if (between >= widthOf(bottom.level)) {
      centre(bottom.level, widthOf(bottom.level), floor);
    } else {
      place(
          bottom.level,
          snappedLeftInset(),
          bottom.weapons.getLayoutY() - GAP / 2 - heightOf(bottom.level));
    }
    boolean cardsFitBetween = !isTall() && between >= NARROWEST_CARDS;
    double cardsWidth = Math.min(WIDEST_CARDS, cardsFitBetween ? between : innerWidth());
    double middle =
        cardsFitBetween ? bottom.level.getLayoutY() : Math.min(corners, bottom.level.getLayoutY());
    centre(bottom.cards, cardsWidth, middle - GAP);
    return middle;
  }

  /** The cards lie above the stick in a tall window, and between the thumbs in a wide one. */
  private double layOutAroundThumbs() {
    double floor = getHeight() - snappedBottomInset();
    double right = getWidth() - snappedRightInset();
    bottom.controls.setVisible(false);
    place(bottom.weapons, snappedLeftInset(), bottomOf(top.vitals) + GAP / 2);
    double aboveButtons = floor - BUTTONS_HEIGHT - GAP / 2;
    double between = getWidth() - 2 * GAP - STICK - BUTTONS_WIDTH - 2 * GAP;
    // On a phone, the ring of the nova's own button is enough.
    bottom.nova.setVisible(!isPhone() && !isTall());
    place(bottom.nova, right - widthOf(bottom.nova), aboveButtons - heightOf(bottom.nova));
    if (isTall()) {
      place(bottom.level, right - widthOf(bottom.level), aboveButtons - heightOf(bottom.level));
      centre(bottom.cards, Math.min(WIDEST_CARDS, innerWidth()), floor - STICK - GAP / 2);
      return floor - STICK;
    }
    double middleX = 2 * GAP + STICK + between / 2;
    place(bottom.level, middleX - widthOf(bottom.level) / 2, floor - heightOf(bottom.level));
    double cardsWidth = Math.min(WIDEST_CARDS, between);
    centre(bottom.cards, cardsWidth, bottom.level.getLayoutY() - GAP / 2);
    bottom.cards.setLayoutX(Math.floor(middleX - cardsWidth / 2));
    return bottom.level.getLayoutY();
  }

  /** Puts a part to the left of a place in the top row, and returns the new left end. */
  private double placeIfRoom(Region part, double leftEnd, double y) {
    double x = leftEnd - GAP - widthOf(part);
    part.setVisible(x > rightOf(top.clock) + GAP);
    place(part, x, y);
    return part.isVisible() ? x : leftEnd;
  }

  private void markSize() {
    Widgets.mark(this, "compact", isCompact());
    Widgets.mark(this, "phone", isPhone());
    Widgets.mark(this, "flat", getHeight() < TINY_SIDE);
    Widgets.mark(this, "slim", getWidth() < TINY_SIDE);
  }

  private boolean isCompact() {
    return getWidth() < ROOMY_WIDTH || getHeight() < ROOMY_HEIGHT;
  }

  private boolean isPhone() {
    return getWidth() < PHONE_WIDTH || getHeight() < PHONE_HEIGHT;
  }

  private boolean isTall() {
    return getHeight() > getWidth();
  }

  private double innerWidth() {
    return getWidth() - snappedLeftInset() - snappedRightInset();
  }

  private void centre(Region part, double width, double floor) {
    double height = Math.ceil(part.prefHeight(Math.ceil(width)));
    part.resizeRelocate(
        Math.floor((getWidth() - width) / 2), Math.floor(floor - height), Math.ceil(width), height);
  }

  private static void place(Region part, double x, double y) {
    part.resizeRelocate(Math.floor(x), Math.floor(y), widthOf(part), heightOf(part));
  }

  private static double widthOf(Region part) {
    return Math.ceil(Math.max(part.minWidth(-1), part.prefWidth(-1)));
  }

  private static double heightOf(Region part) {
    return Math.ceil(part.prefHeight(widthOf(part)));
  }

  private static double rightOf(Region part) {
    return part.getLayoutX() + part.getWidth();
  }

  private static double bottomOf(Region part) {
    return part.getLayoutY() + part.getHeight();
  }
}

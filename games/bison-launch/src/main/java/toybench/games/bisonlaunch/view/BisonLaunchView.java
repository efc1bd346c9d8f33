package toybench.games.bisonlaunch.view;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import javafx.geometry.Dimension2D;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;
import toybench.engine.content.Content;
import toybench.engine.sim.InputFrame;
import toybench.engine.sim.RunSetup;
import toybench.engine.space.Vec3;
import toybench.games.bisonlaunch.progress.Offer;
import toybench.games.bisonlaunch.progress.Progress;
import toybench.games.bisonlaunch.rules.Flight;
import toybench.games.bisonlaunch.view.hud.Hud;
import toybench.games.bisonlaunch.view.menu.Landing;
import toybench.games.bisonlaunch.view.menu.ShopScreen;
import toybench.games.bisonlaunch.view.menu.TitleScreen;
import toybench.games.bisonlaunch.view.parts.Stakes;
import toybench.games.bisonlaunch.view.world.World;
import toybench.ui.game.GameHost;
import toybench.ui.game.GameView;
import toybench.ui.game.RunResult;
import toybench.ui.widget.Responsive;
import toybench.ui.widget.Widgets;

/** Candy Land, under the title, the HUD or the shop. */
final class BisonLaunchView implements GameView<Flight> {
  /** The screens are laid out for a phone on its side, and magnified in anything over this. */
  private static final Dimension2D LARGEST_LAYOUT = new Dimension2D(840, 472);

  /** From this size the word mark, the gauge and the result are drawn larger. */
  private static final Dimension2D ROOMY = new Dimension2D(760, 440);

  /** He comes to rest before the result shows. */
  private static final double RESULT_SECONDS = 0.9;

  /** A thumb that was still slamming has stopped by then. */
  private static final double LATE_PRESS_SECONDS = 1.5;

  private final GameHost host;
  private final Content builtIn;
  private final World world;
  private final Sounds sounds;
  private final Career career;
  private final WindowButton button;
  private final Hud hud;
  private final TitleScreen title;
  private final StackPane front = Widgets.styled(new StackPane(), "screens");
  private final LatePresses latePresses = new LatePresses(front);
  private final StackPane root;
  private Content content;
  private Stakes stakes = new Stakes(Progress.NONE, OptionalLong.empty());
  private @Nullable Flight flight;
  private @Nullable Landing landing;
  private @Nullable ShopScreen shop;
  private double sinceLanding;

  BisonLaunchView(GameHost host, Content builtIn) {
    this.host = host;
    this.builtIn = builtIn;
    content = builtIn;
    world = new World(host);
    sounds = new Sounds(host);
    career = new Career(host);
    button = new WindowButton(host.controls());
    hud = new Hud(host);
    title = new TitleScreen(host, this::openShop);
    front.setMinSize(0, 0);
    front
        .layoutBoundsProperty()
        .subscribe(room -> {
          Widgets.mark(front, "upright", room.getHeight() > room.getWidth());
          Widgets.mark(
              front,
              "roomy",
              room.getWidth() >= ROOMY.getWidth() && room.getHeight() >= ROOMY.getHeight());
        });
    Responsive magnified = new Responsive(front, LARGEST_LAYOUT);
    magnified.setMinSize(0, 0);
    root = Widgets.styled(new StackPane(world.node(), magnified), "bison-launch");
    root.setMinSize(0, 0);
  }

  @Override
  public Region node() {
    return root;
  }

  @Override
  public RunSetup setUpRun(Content current, RunSetup proposed) {
    return career.setUp(current, proposed);
  }

  @Override
  public void show(Content shown, Flight state) {
    boolean restock = !shown.equals(content);
    content = shown;
    world.show(state);
    if (!state.equals(flight)) {
      flight = state;
      stakes = career.begin(state);
      hud.begin(state, stakes);
      title.show(state, stakes);
      world.setBest(Stakes.onEndlessTrack(state) ? stakes.saved().best() : 0);
    }
    hud.retune(state);
    if (shop != null && restock) {
      shop.restock();
      host.offerFocus(shop);
    }
  }

  @Override
  public void jumpTo(Flight state) {
    world.cut();
    sounds.jumpTo(state);
  }

  @Override
  public void keepInView(List<Vec3> fromHero) {
    world.keepInView(fromHero);
  }

  @Override
  public void enterTitle() {
    sounds.enterTitle();
    showTitle();
  }

  @Override
  public void enterPlay() {
    career.takeOff();
    button.beginRun();
    world.enterPlay();
    sounds.enterPlay();
    showOnly(button.node(), hud.node());
  }

  @Override
  public void enterResult(RunResult result) {
    career.bank().settle();
    showOnly(hud.node());
    landing = new Landing(Objects.requireNonNull(flight), result.kind(), stakes, career.paid());
    sinceLanding = 0;
    latePresses.setBarred(true);
    host.offerFocus(front);
    world.enterShop();
    sounds.setBest(landing.newBest() ? stakes.saved().best() : 0);
    sounds.enterResult(landing.flight());
  }

  @Override
  public void onTick(Flight state) {
    world.onTick(state);
    sounds.onTick(state);
    hud.onTick(state);
    if (career.pay(state)) {
      hud.cheerNewBest(state);
    }
  }

  @Override
  public void draw(Flight state, double betweenTicks, double seconds) {
    career.bank().saveCoinsSoon();
    if (landing != null) {
      bringInResult(seconds);
    }
    if (shop != null) {
      shop.advance(seconds);
    } else if (title.node().getParent() != null) {
      title.advance(seconds);
    } else {
      hud.draw(state, betweenTicks, seconds);
    }
    world.keepTo(shop == null ? null : shop.clearing());
    world.draw(state, betweenTicks, seconds);
    sounds.advance(seconds);
  }

  @Override
  public Optional<Point2D> onScreen(Vec3 place) {
    return world.onScreen(place);
  }

  @Override
  public InputFrame interpret(InputFrame input) {
    return button.filter(input);
  }

  @Override
  public boolean back() {
    if (shop == null) {
      return false;
    }
    showTitle();
    return true;
  }

  @Override
  public boolean loading() {
    return world.loading();
  }

  @Override
  public void setShowColliders(boolean shown) {
    world.setShowColliders(shown);
  }

  @Override
  public void close() {
    career.bank().settle();
    world.close();
    sounds.close();
  }

  private void showOnly(Node... layers) {
    landing = null;
    shop = null;
    latePresses.setBarred(false);
    front.getChildren().setAll(layers);
  }

  private void showTitle() {
    world.enterTitle();
    showOnly(title.node());
    host.offerFocus(title.node());
  }

  private void openShop() {
    ShopScreen opened = new ShopScreen(host, new Counter(), null, this::showTitle);
    world.enterShop();
    showOnly(opened);
    shop = opened;
    host.offerFocus(opened);
  }

  /** While it is disabled a gamepad cannot reach it either. */
  private void bringInResult(double seconds) {
    sinceLanding += seconds;
    if (shop == null && sinceLanding >= RESULT_SECONDS) {
      shop = new ShopScreen(host, new Counter(), landing, host.flow()::home);
      shop.setDisable(true);
      front.getChildren().setAll(shop);
    }
    if (shop != null && latePresses.barred() && sinceLanding >= LATE_PRESS_SECONDS) {
      latePresses.setBarred(false);
      shop.setDisable(false);
      host.offerFocus(shop);
    }
  }

  private final class Counter implements ShopScreen.Till {
    @Override
    public List<Offer> offers(Progress progress) {
      return Offer.all(content, builtIn, progress);
    }

    @Override
    public Progress progress() {
      return career.bank().settle();
    }

    @Override
    public boolean buy(Offer offer) {
      boolean sold = career.bank().buy(offer);
      if (sold) {
        sounds.buy();
      } else {
        sounds.refuse();
      }
      // Behind the title he puts it on at once. A result still needs its run, to share.
      if (sold && landing == null) {
        host.flow().choose(career.setUp(content, host.flow().setup()));
      }
      return sold;
    }

    @Override
    public void counted() {
      sounds.count();
    }
  }
}

package toybench.games.oddarms.view;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import toybench.engine.content.Content;
import toybench.engine.sim.Outcome;
import toybench.engine.space.Vec3;
import toybench.games.oddarms.rules.Fight;
import toybench.games.oddarms.rules.Happening;
import toybench.games.oddarms.view.custom.MakeItYours;
import toybench.games.oddarms.view.hud.Hud;
import toybench.games.oddarms.view.looks.Wardrobe;
import toybench.games.oddarms.view.menu.Menus;
import toybench.games.oddarms.view.menu.Onboarding;
import toybench.games.oddarms.view.menu.Page;
import toybench.games.oddarms.view.menu.ResultScreen;
import toybench.games.oddarms.view.parts.Portraits;
import toybench.games.oddarms.view.parts.Switches;
import toybench.games.oddarms.view.world.Workbench;
import toybench.ui.game.Delay;
import toybench.ui.game.GameHost;
import toybench.ui.game.GameView;
import toybench.ui.game.RunResult;
import toybench.ui.game.Screens;

/** The workbench, under the loadout screens, the HUD or the result. */
final class OddArmsView implements GameView<Fight> {
  /** The ending is seen, and a thumb still on the dash lets go, before the result shows. */
  private static final double RESULT_DELAY_SECONDS = 1.6;

  private static final int PORTRAITS_A_MENU_FRAME = 5;

  private final GameHost host;
  private final Delay resultDelay = new Delay();
  private final Workbench workbench = new Workbench();
  private final Wardrobe wardrobe;
  private final Portraits portraits;
  private final MakeItYours yours;
  private final Sounds sounds;
  private final Hud hud;
  private final Menus menus;
  private final Onboarding onboarding;
  private final Screens screens;
  private @Nullable Fight fight;
  private @Nullable Page page;

  OddArmsView(GameHost host) {
    this.host = host;
    wardrobe = new Wardrobe(host.dataFolder(), host.words(), host.notices()::warn);
    wardrobe.outfit().subscribe(workbench::dress);
    portraits = new Portraits(wardrobe.outfit());
    yours = new MakeItYours(host, wardrobe);
    sounds = new Sounds(host);
    Switches switches = new Switches(host, wardrobe);
    hud = new Hud(host, portraits, switches, workbench::project);
    menus = new Menus(host, portraits, switches, yours);
    onboarding = new Onboarding(menus, workbench, sounds::choose);
    screens = new Screens(host, workbench.node(), "odd-arms");
    yours.acceptDrops(screens.node(), this::dropTargets);
  }

  @Override
  public Region node() {
    return screens.node();
  }

  @Override
  public void show(Content content, Fight state) {
    fight = state;
    wardrobe.show(content);
    workbench.show(content, state);
    hud.show(state);
    if (onboarding.page().equals(page)) {
      onboarding.show(content, state);
    } else {
      onboarding.remember(content, state);
    }
  }

  @Override
  public void jumpTo(Fight state) {
    workbench.cut();
    hud.hush();
    sounds.jumpTo(state);
  }

  @Override
  public void keepInView(List<Vec3> fromHero) {
    workbench.keepInView(fromHero);
  }

  @Override
  public void enterTitle() {
    resultDelay.cancel();
    workbench.setShot(Workbench.Shot.SHOWCASE);
    sounds.menu();
    showPage(onboarding.page());
    onboarding.begin();
  }

  @Override
  public boolean back() {
    return onboarding.back();
  }

  @Override
  public void enterPlay() {
    resultDelay.cancel();
    page = null;
    workbench.setShot(Workbench.Shot.PLAY);
    screens.show(hud.node());
    hud.begin();
    sounds.begin(Objects.requireNonNull(fight));
  }

  @Override
  public void enterResult(RunResult result) {
    resultDelay.after(RESULT_DELAY_SECONDS, () -> showResult(result));
    workbench.setFreeArea(new Rectangle2D(0, 0, 1, 1));
    workbench.setShot(Workbench.Shot.RESULT);
    boolean won = Objects.requireNonNull(fight).outcome() == Outcome.WON;
    hud.end(won);
    sounds.end(won);
  }

  @Override
  public void onTick(Fight state) {
    workbench.onTick(state);
    hud.onTick(state);
    sounds.onTick(state);
    rumble(state);
  }

  @Override
  public void draw(Fight state, double betweenTicks, double seconds) {
    resultDelay.advance(seconds);
    if (page != null) {
      workbench.setFreeArea(page.freeArea());
    }
    workbench.setReducedMotion(host.comfort().reducedMotion());
    workbench.setShake(host.comfort().shake());
    workbench.draw(state, betweenTicks, seconds);
    if (page == null) {
      hud.draw(state, seconds);
    }
    portraits.paint(page == null ? 1 : PORTRAITS_A_MENU_FRAME);
    yours.frame(seconds);
  }

  @Override
  public Optional<Point2D> onScreen(Vec3 place) {
    return workbench.onScreen(place);
  }

  @Override
  public Optional<Node> pauseCard() {
    return Optional.of(menus.pauseCard(Objects.requireNonNull(fight)));
  }

  @Override
  public boolean loading() {
    return wardrobe.loading();
  }

  @Override
  public void setShowColliders(boolean shown) {
    workbench.setShowColliders(shown);
  }

  @Override
  public void close() {
    yours.close();
    wardrobe.close();
    workbench.close();
    sounds.close();
  }

  private void showResult(RunResult result) {
    Page shown = ResultScreen.create(menus, Objects.requireNonNull(fight), result);
    showPage(shown);
    host.offerFocus(shown);
    sounds.menu();
  }

  private void showPage(Page shown) {
    page = shown;
    screens.show(shown);
  }

  private List<MakeItYours.Target> dropTargets() {
    return onboarding.page().equals(page)
        ? onboarding.targets()
        : menus.targets(Objects.requireNonNull(fight));
  }

  private void rumble(Fight state) {
    for (Happening happening : state.happenings()) {
      switch (happening) {
        case Happening.Dashed _ -> host.rumble(0.25, 0.08);
        case Happening.HeroHurt _ -> host.rumble(0.7, 0.16);
        case Happening.WarningExploded _ -> host.rumble(0.4, 0.2);
        case Happening.NovaFired _ -> host.rumble(1, 0.35);
        default -> {}
      }
    }
  }
}

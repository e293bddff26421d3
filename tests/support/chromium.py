"""Finds the browser that is already installed. Playwright never downloads one."""

import os
import shutil

NO_CHROMIUM = (
    "The browser tests need Chromium or Chrome. Install one (`sudo apt install chromium`, or "
    "https://www.google.com/chrome/), or set CHROMIUM to its path."
)
CANDIDATES = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
    r"C:\Program Files (x86)\Google\Chrome\Application\chrome.exe",
)
UNWANTED_FEATURES = (
    # Two hidden pages for each window's address bar, which cost more than the phone's own.
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup",
    # Playwright's own list, which the flag replaces.
    "AvoidCorsURLLoaderRestartOnRedirect,AvoidUnnecessaryBeforeUnloadCheckSync,AimEnabled",
    "DestroyProfileOnBrowserClose,HttpsFirstBalancedModeAutoEnable,HttpsUpgrades,LensOverlay",
    "MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PaintHolding,PreconnectToSearch",
    "ThirdPartyStoragePartitioning,Translate",
)
# No other name resolves, so no test can reach beyond this machine.
FLAGS = (
    "--host-resolver-rules=MAP *.test 127.0.0.1, MAP localhost 127.0.0.1, MAP * ~NOTFOUND, "
    "EXCLUDE 127.0.0.1",
    "--no-proxy-server",
    "--disable-quic",
    f"--disable-features={','.join(UNWANTED_FEATURES)}",
)
# Otherwise each page that opens gets new frames and a process in reserve. No page can tell, but
# the benchmarks could.
COSTLY_FEATURES = "ProactivelySwapBrowsingInstance,RenderDocument,SpareRendererForSitePerProcess"
THRIFT = (
    f"--disable-features={','.join([*UNWANTED_FEATURES, COSTLY_FEATURES])}",
    "--disable-site-isolation-trials",
    "--disable-gpu",
)


def find_chromium():
    names = [os.environ["CHROMIUM"]] if "CHROMIUM" in os.environ else CANDIDATES
    return next(filter(None, map(shutil.which, names)), None)


def launch_with_profile(playwright, folder, *flags, **options):
    """A browser that keeps its storage on disk, as one that can be restarted or install apps."""
    return playwright.chromium.launch_persistent_context(
        folder, executable_path=find_chromium(), args=[*FLAGS, *flags], **options
    )


def launch(playwright, *flags):
    return playwright.chromium.launch(executable_path=find_chromium(), args=[*FLAGS, *flags])

// Says why the page has not started. It is loaded on its own, in syntax that any browser reads.
(function () {
  var failedToLoad = false;

  // A file that does not load reports to its own element, and the event does not bubble.
  window.addEventListener("error", function (event) {
    var tag = event.target && event.target.tagName;
    failedToLoad = failedToLoad || tag === "SCRIPT" || tag === "LINK";
  }, true);

  window.addEventListener("load", function () {
    var hasStarted = document.body.getAttribute("data-view");
    if (hasStarted && !failedToLoad) return;
    document.getElementById("app").setAttribute("hidden", "");
    document.getElementById("loading").removeAttribute("hidden");
    document.getElementById("please-wait").setAttribute("hidden", "");
    document.getElementById(failedToLoad ? "not-loaded" : "too-old").removeAttribute("hidden");
  });
})();

// The guest's own choices: the name, a head start, and leaving.

class Menu {
  constructor(send) {
    Object.assign(this, { send, isOpen: false, isLeaving: false });
    $("new-name").maxLength = setting.longestName;
    $("close-menu").onclick = () => this.close();
    $("menu").addEventListener("click", ({ target }) => target === $("menu") && this.close());
    $("rename").onsubmit = (event) => {
      event.preventDefault();
      $("new-name").blur();
      this.say("");
      send({ do: "rename", name: $("new-name").value });
    };
    $("leave").onclick = () => {
      if (this.isLeaving) send({ do: "leave" });
      else this.say(tr("Leaving gives up your seat and your points. Tap again to leave."));
      this.isLeaving = true;
    };
  }

  open(myself) {
    Object.assign(this, { isOpen: true, isLeaving: false });
    $("new-name").value = myself.name;
    this.say("");
    $("menu").hidden = false;
    $("corner").classList.add("whole");
  }

  close() {
    this.isOpen = false;
    $("menu").hidden = true;
    $("corner").classList.remove("whole");
  }

  say(text) {
    $("menu-note").textContent = text;
  }

  show(room, myself) {
    $("new-name").setAttribute("aria-label", tr("Your name"));
    $("save-name").textContent = tr("Rename");
    $("leave").textContent = tr("Leave");
    $("close-menu").textContent = tr("Close");
    $("head-start").hidden = room.hosted || room.shared;
    $("about-head-start").textContent = tr(
      "Head start: that share of your pairs is gone when a round begins, so a child can race a parent. Everyone is told.",
    );
    refill($("head-starts"), myself.head_start, () => setting.headStarts.map((percent) => {
      const choice = button("", () => this.send({ do: "handicap", percent }), `${percent}%`);
      choice.setAttribute("aria-pressed", percent === myself.head_start);
      return choice;
    }));
  }
}

/-! Lawful views of a state, updates through them, independence and changes of representation. -/

structure View (σ α : Type) where
  read : σ → α
  write : α → σ → σ

class Lawful {σ α : Type} (v : View σ α) : Prop where
  read_write : ∀ a s, v.read (v.write a s) = a
  write_read : ∀ s, v.write (v.read s) s = s
  write_write : ∀ a b s, v.write a (v.write b s) = v.write a s

open Lawful

namespace View

variable {σ α β γ : Type}

def edit (v : View σ α) (f : α → α) (s : σ) : σ := v.write (f (v.read s)) s

def zoom (v : View σ α) (w : View α β) : View σ β :=
  ⟨fun s => w.read (v.read s), fun b => v.edit (w.write b)⟩

def pair (v : View σ α) (w : View σ β) : View σ (α × β) :=
  ⟨fun s => (v.read s, w.read s), fun p s => v.write p.1 (w.write p.2 s)⟩

def whole : View σ σ := ⟨fun s => s, fun a _ => a⟩
def first : View (α × β) α := ⟨fun p => p.1, fun a p => (a, p.2)⟩
def second : View (α × β) β := ⟨fun p => p.2, fun b p => (p.1, b)⟩
def cell (k : Nat) : View (Nat → α) α := ⟨fun m => m k, fun a m x => if x = k then a else m x⟩
def offset (d : Int) : View Int Int := ⟨fun s => s + d, fun a _ => a - d⟩
def tens : View Nat Nat := ⟨fun s => s / 10, fun a s => 10 * a + s % 10⟩

def Apart (v : View σ α) (w : View σ β) : Prop :=
  ∀ a b s, v.write a (w.write b s) = w.write b (v.write a s)

def SameRest (v : View σ α) (s t : σ) : Prop := ∃ a, t = v.write a s

def Ignores (v : View σ α) (f : σ → γ) : Prop := ∀ a s, f (v.write a s) = f s

def swap (v w : View σ α) (s : σ) : σ := v.write (w.read s) (w.write (v.read s) s)

variable {v : View σ α} {s t u : σ}

theorem read_edit [Lawful v] (f : α → α) : v.read (v.edit f s) = f (v.read s) := by
  simp [edit, read_write]

theorem edit_id [Lawful v] : v.edit id = id := by
  funext s
  simp [edit, write_read]

theorem edit_edit [Lawful v] (f g : α → α) : v.edit f (v.edit g s) = v.edit (f ∘ g) s := by
  simp [edit, read_write, write_write]

theorem edit_const (a : α) : v.edit (fun _ => a) = v.write a := by
  rfl

theorem edit_commute [Lawful v] {f g : α → α} (h : ∀ a, f (g a) = g (f a)) :
    v.edit f (v.edit g s) = v.edit g (v.edit f s) := by
  rw [edit_edit, edit_edit]
  congr 1
  funext a
  exact h a

theorem edit_revert [Lawful v] {f g : α → α} (h : ∀ a, g (f a) = a) :
    v.edit g (v.edit f s) = s := by
  have e : g ∘ f = id := funext h
  rw [edit_edit, e, edit_id]
  rfl

theorem written_eq [Lawful v] {a b : α} (h : v.write a s = v.write b t) : a = b := by
  have := congrArg v.read h
  simpa [read_write] using this

theorem write_noop [Lawful v] {a : α} : v.write a s = s ↔ v.read s = a := by
  constructor
  · intro h
    rw [← h, read_write]
  · rintro rfl
    apply write_read

theorem edit_noop [Lawful v] {f : α → α} : v.edit f s = s ↔ f (v.read s) = v.read s := by
  rw [edit, write_noop]
  exact eq_comm

theorem read_onto [Lawful v] (s : σ) (a : α) : ∃ t, v.read t = a := by
  refine ⟨v.write a s, ?_⟩
  apply read_write

theorem lawful_whole : Lawful (whole : View σ σ) := by
  constructor <;> simp [whole]

theorem lawful_first : Lawful (first : View (α × β) α) := by
  constructor <;> simp [first]

theorem lawful_offset (d : Int) : Lawful (offset d) := by
  constructor <;> simp [offset]

theorem lawful_tens : Lawful tens := by
  constructor
  · intro a s
    simp only [tens]
    omega
  · intro s
    exact Nat.div_add_mod s 10
  · intro a b s
    simp [tens]

theorem lawful_cell (k : Nat) : Lawful (cell k : View (Nat → α) α) := by
  refine ⟨?_, ?_, ?_⟩
  · simp [cell]
  · intro m
    funext x
    simp only [cell]
    grind
  · intro a b m
    funext x
    by_cases h : x = k <;> simp [cell, h]

theorem lawful_zoom [Lawful v] (w : View α β) [Lawful w] : Lawful (v.zoom w) := by
  constructor
  · simp [zoom, edit, read_write]
  · simp [zoom, edit, write_read]
  · simp [zoom, edit, read_write, write_write]

theorem zoom_whole : v.zoom whole = v := by
  rfl

theorem edit_zoom (w : View α β) (f : β → β) : (v.zoom w).edit f = v.edit (w.edit f) := by
  funext s
  simp [edit, zoom]

theorem Apart.symm {w : View σ β} (h : v.Apart w) : w.Apart v := by
  intro b a s
  rw [h]

theorem apart_first_second : (first : View (α × β) α).Apart second := by
  simp [Apart, first, second]

theorem apart_cell {j k : Nat} (h : j ≠ k) : (cell j : View (Nat → α) α).Apart (cell k) := by
  intro a b m
  funext x
  simp only [cell]
  grind

theorem Apart.ignores {w : View σ β} [Lawful w] (h : v.Apart w) : v.Ignores w.read := by
  intro a s
  rw [← write_noop, ← h, write_read]

theorem Apart.self_trivial [Lawful v] (h : v.Apart v) (s : σ) (a b : α) : a = b := by
  exact written_eq (h a b s)

theorem Apart.edits {w : View σ β} [Lawful v] [Lawful w] (h : v.Apart w) (f : α → α) (g : β → β) :
    v.edit f (w.edit g s) = w.edit g (v.edit f s) := by
  unfold edit
  rw [h.ignores, h.symm.ignores]
  apply h

theorem Apart.zoom_left {w : View σ β} [Lawful v] (h : v.Apart w) (x : View α γ) :
    (v.zoom x).Apart w := by
  intro c b s
  simp only [zoom, edit]
  rw [h.symm.ignores, h]

theorem Apart.under [Lawful v] {w : View α β} {x : View α γ} (h : w.Apart x) :
    (v.zoom w).Apart (v.zoom x) := by
  intro b c s
  apply edit_commute
  exact h b c

theorem Apart.pair_left {w : View σ β} {x : View σ γ} (h : v.Apart x) (g : w.Apart x) :
    (v.pair w).Apart x := by
  rintro ⟨a, b⟩ c s
  simp only [pair]
  rw [g, h]

theorem lawful_pair {w : View σ β} [Lawful v] [Lawful w] (h : v.Apart w) : Lawful (v.pair w) := by
  constructor
  · rintro ⟨a, b⟩ s
    simp [pair, read_write, h.ignores a]
  · simp [pair, write_read]
  · rintro ⟨a, b⟩ ⟨c, d⟩ s
    simp only [pair]
    rw [← h c b, write_write, write_write]

theorem sameRest_self [Lawful v] : v.SameRest s s := by
  exists v.read s
  rw [write_read]

theorem SameRest.symm [Lawful v] (h : v.SameRest s t) : v.SameRest t s := by
  obtain ⟨a, rfl⟩ := h
  refine ⟨v.read s, ?_⟩
  simp [write_write, write_read]

theorem SameRest.trans [Lawful v] (h : v.SameRest s t) (g : v.SameRest t u) : v.SameRest s u := by
  obtain ⟨a, rfl⟩ := h
  obtain ⟨b, rfl⟩ := g
  exact ⟨b, write_write b a s⟩

theorem SameRest.eq [Lawful v] (h : v.SameRest s t) (e : v.read t = v.read s) : t = s := by
  obtain ⟨a, rfl⟩ := h
  rw [read_write] at e
  rw [e, write_read]

theorem sameRest_iff [Lawful v] : v.SameRest s t ↔ ∀ a, v.write a s = v.write a t := by
  constructor
  · rintro ⟨b, rfl⟩ a
    rw [write_write]
  · intro h
    refine ⟨v.read t, ?_⟩
    rw [h, write_read]

theorem sameRest_of_zoom {w : View α β} (h : (v.zoom w).SameRest s t) : v.SameRest s t := by
  obtain ⟨b, rfl⟩ := h
  exact ⟨_, rfl⟩

theorem sameRest_tens {m n : Nat} : tens.SameRest m n ↔ m % 10 = n % 10 := by
  simp only [SameRest, tens]
  constructor
  · rintro ⟨a, rfl⟩
    omega
  · intro h
    exact ⟨n / 10, by omega⟩

theorem ignores_iff {f : σ → γ} : v.Ignores f ↔ ∀ s t, v.SameRest s t → f t = f s := by
  constructor
  · rintro h s t ⟨a, rfl⟩
    exact h a s
  · intro h a s
    apply h
    exact ⟨a, rfl⟩

theorem Ignores.post {f : σ → β} (h : v.Ignores f) (g : β → γ) : v.Ignores (g ∘ f) := by
  intro a s
  simp [h a s]

theorem Ignores.zoom {f : σ → γ} (h : v.Ignores f) (w : View α β) : (v.zoom w).Ignores f := by
  intro b s
  apply h

theorem Ignores.pair {f : σ → γ} {w : View σ β} (h : v.Ignores f) (g : w.Ignores f) :
    (v.pair w).Ignores f := by
  intro p s
  exact (h _ _).trans (g _ _)

theorem ignores_write [Lawful v] (a : α) : v.Ignores (v.write a) := by
  simp [Ignores, write_write]

theorem ignores_whole {f : σ → γ} (h : whole.Ignores f) : f = fun _ => f s := by
  funext t
  exact h t s

theorem read_swap [Lawful v] (w : View σ α) : v.read (v.swap w s) = w.read s := by
  simp [swap, read_write]

theorem swap_self [Lawful v] : v.swap v s = s := by
  simp [swap, write_read]

theorem swap_comm {w : View σ α} (h : v.Apart w) : v.swap w = w.swap v := by
  funext s
  unfold swap
  apply h

theorem read_swap_other {w : View σ α} [Lawful w] (h : v.Apart w) :
    w.read (v.swap w s) = v.read s := by
  rw [swap_comm h]
  apply read_swap

theorem swap_twice {w : View σ α} [Lawful v] [Lawful w] (h : v.Apart w) :
    v.swap w (v.swap w s) = s := by
  rw [swap, read_swap, read_swap_other h]
  unfold swap
  rw [← h (w.read s)]
  simp [write_write, write_read]

end View

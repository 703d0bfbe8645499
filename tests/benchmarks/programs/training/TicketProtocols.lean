/-! Transition systems with inductive invariants: a ticket desk, a shared file and a lossy link. -/

structure System (S : Type) where
  start : S → Prop
  next : S → S → Prop

inductive Visits {S : Type} (m : System S) : S → Prop where
  | start {s} : m.start s → Visits m s
  | next {s t} : Visits m s → m.next s t → Visits m t

def Always {S : Type} (m : System S) (p : S → Prop) : Prop := ∀ s, Visits m s → p s

structure Stable {S : Type} (m : System S) (p : S → Prop) : Prop where
  base : ∀ s, m.start s → p s
  step : ∀ s t, p s → m.next s t → p t

def System.both {S T : Type} (m : System S) (k : System T) : System (S × T) where
  start x := m.start x.1 ∧ k.start x.2
  next x y := (m.next x.1 y.1 ∧ y.2 = x.2) ∨ (k.next x.2 y.2 ∧ y.1 = x.1)

section General

variable {S T : Type} {m : System S} {k : System T} {p q : S → Prop}

theorem always_of_stable (h : Stable m p) : Always m p := by
  intro s hs
  induction hs with
  | start h₀ => exact h.base _ h₀
  | next _ hn ih => exact h.step _ _ ih hn

theorem stable_visits (m : System S) : Stable m (Visits m) := by
  constructor
  · intro s h
    exact .start h
  · intro s t hs hn
    exact .next hs hn

theorem stable_and (hp : Stable m p) (hq : Stable m q) : Stable m fun s => p s ∧ q s := by
  obtain ⟨hp₀, hp₁⟩ := hp
  obtain ⟨hq₀, hq₁⟩ := hq
  constructor <;> grind

theorem always_imp (h : Always m p) (hi : ∀ s, p s → q s) : Always m q := by
  grind [Always]

theorem always_iff_stable : Always m p ↔ ∃ q, Stable m q ∧ ∀ s, q s → p s := by
  constructor
  · intro h
    exact ⟨Visits m, stable_visits m, h⟩
  · rintro ⟨q, hq, hi⟩
    exact always_imp (always_of_stable hq) hi

theorem visits_simulation (f : S → T) (h₀ : ∀ s, m.start s → k.start (f s))
    (h₁ : ∀ s t, m.next s t → f t = f s ∨ k.next (f s) (f t)) {s : S} (h : Visits m s) :
    Visits k (f s) := by
  induction h with
  | start h => exact .start (h₀ _ h)
  | next _ hn ih =>
    rcases h₁ _ _ hn with he | hk
    · rwa [he]
    · exact .next ih hk

theorem visits_fst {x : S × T} (h : Visits (m.both k) x) : Visits m x.1 := by
  apply visits_simulation Prod.fst _ _ h <;> grind [System.both]

theorem visits_has_start {s : S} (h : Visits m s) : ∃ s₀, m.start s₀ := by
  induction h with
  | start h => exact ⟨_, h⟩
  | next _ _ ih => exact ih

theorem visits_both {s : S} {t : T} (hs : Visits m s) (ht : Visits k t) :
    Visits (m.both k) (s, t) := by
  induction hs with
  | start h₀ =>
    induction ht with
    | start h₁ => exact .start ⟨h₀, h₁⟩
    | next _ hn ih => exact .next ih (.inr ⟨hn, rfl⟩)
  | next _ hn ih => exact .next ih (.inl ⟨hn, rfl⟩)

theorem visits_trace (f : Nat → S) (h₀ : m.start (f 0)) (h : ∀ i, m.next (f i) (f (i + 1)))
    (n : Nat) : Visits m (f n) := by
  induction n with
  | zero => exact .start h₀
  | succ n ih => exact .next ih (h n)

end General

structure Desk where
  issued : Nat
  serving : Nat
  line : List Nat

inductive DeskStep : Desk → Desk → Prop where
  | arrive (i s l) : DeskStep ⟨i, s, l⟩ ⟨i + 1, s, l ++ [i]⟩
  | serve (i s t l) : DeskStep ⟨i, s, t :: l⟩ ⟨i, s + 1, l⟩

def desk : System Desk := ⟨(· = ⟨0, 0, []⟩), DeskStep⟩

def Desk.Ok (d : Desk) : Prop :=
  d.issued = d.serving + d.line.length ∧ ∀ j (h : j < d.line.length), d.line[j] = d.serving + j

theorem issued_grows {d e : Desk} (h : DeskStep d e) : d.issued ≤ e.issued := by
  cases h <;> simp

theorem desk_ticks {d e : Desk} (h : DeskStep d e) :
    e.issued + e.serving = d.issued + d.serving + 1 := by
  cases h <;> grind

theorem desk_never_blocks (d : Desk) : ∃ e, DeskStep d e := by
  obtain ⟨i, s, l⟩ := d
  exact ⟨_, .arrive i s l⟩

theorem desk_ok_step {d e : Desk} (hd : d.Ok) (h : DeskStep d e) : e.Ok := by
  obtain ⟨h₁, h₂⟩ := hd
  cases h with
  | arrive i s l =>
    constructor
    · grind
    · intro j hj
      grind
  | serve i s t l =>
    constructor
    · grind
    · intro j hj
      have := h₂ (j + 1) (by simpa using hj)
      grind

theorem desk_ok {d : Desk} (h : Visits desk d) : d.Ok := by
  induction h with
  | start h =>
    cases h
    simp [Desk.Ok]
  | next _ hn ih => exact desk_ok_step ih hn

theorem serving_le_issued : Always desk fun d => d.serving ≤ d.issued := by
  intro d h
  have := (desk_ok h).1
  omega

theorem line_empty_iff {d : Desk} (h : Visits desk d) : d.line = [] ↔ d.serving = d.issued := by
  have := (desk_ok h).1
  rw [← List.length_eq_zero_iff]
  omega

theorem ticket_in_window {d : Desk} {t : Nat} (h : d.Ok) (ht : t ∈ d.line) :
    d.serving ≤ t ∧ t < d.issued := by
  obtain ⟨j, hj, rfl⟩ := List.getElem_of_mem ht
  rw [h.2 j hj, h.1]
  omega

theorem front_is_served {i s t : Nat} {l : List Nat} (h : Visits desk ⟨i, s, t :: l⟩) : t = s := by
  have := (desk_ok h).2 0 (by simp)
  simpa using this

theorem desk_can_idle (n : Nat) : Visits desk ⟨n, n, []⟩ := by
  induction n with
  | zero => exact .start rfl
  | succ n ih =>
    have h : Visits desk ⟨n + 1, n, [n]⟩ := .next ih (.arrive n n [])
    exact .next h (.serve _ _ _ _)

inductive Mode where
  | idle | reading | writing

def assign (f : Nat → Mode) (i : Nat) (x : Mode) : Nat → Mode := fun j => if j = i then x else f j

inductive Access : (Nat → Mode) → (Nat → Mode) → Prop where
  | read {f} (i) : (∀ j, f j ≠ .writing) → Access f (assign f i .reading)
  | write {f} (i) : (∀ j, f j = .idle) → Access f (assign f i .writing)
  | leave {f} (i) : Access f (assign f i .idle)

def sharedFile : System (Nat → Mode) := ⟨fun f => ∀ i, f i = .idle, Access⟩

def Exclusive (f : Nat → Mode) : Prop := ∀ i j, f i = .writing → j ≠ i → f j = .idle

@[simp] theorem assign_same (f : Nat → Mode) (i : Nat) (x : Mode) : assign f i x i = x := by
  simp [assign]

theorem assign_twice (f : Nat → Mode) (i : Nat) (x y : Mode) :
    assign (assign f i x) i y = assign f i y := by
  funext j
  grind [assign]

theorem assign_self (f : Nat → Mode) (i : Nat) : assign f i (f i) = f := by
  funext j
  unfold assign
  split <;> simp_all

theorem access_local {f g : Nat → Mode} (h : Access f g) : ∃ i, ∀ j, j ≠ i → g j = f j := by
  cases h with
  | read i _ | write i _ | leave i =>
    refine ⟨i, fun j hj => ?_⟩
    simp [assign, hj]

theorem access_stutter {f : Nat → Mode} {i : Nat} (h : f i = .idle) : Access f f := by
  have := Access.leave (f := f) i
  rwa [← h, assign_self] at this

theorem exclusive_step {f g : Nat → Mode} (hf : Exclusive f) (h : Access f g) : Exclusive g := by
  intro a b ha hb
  specialize hf a b
  cases h <;> grind [assign]

theorem exclusive_always : Always sharedFile Exclusive := by
  apply always_of_stable
  constructor
  · intro f h i j _ _
    exact h j
  · intro f g hf h
    exact exclusive_step hf h

theorem one_writer {f : Nat → Mode} {i j : Nat} (h : Visits sharedFile f) (hi : f i = .writing)
    (hj : f j = .writing) : i = j := by
  have := exclusive_always f h i j hi
  grind

theorem no_reader_with_writer {f : Nat → Mode} {i : Nat} (h : Visits sharedFile f)
    (hi : f i = .writing) (j : Nat) : f j ≠ .reading := by
  by_cases hj : j = i
  · simp [hj, hi]
  · simp [exclusive_always f h i j hi hj]

theorem anyone_can_write (i : Nat) : ∃ f, Visits sharedFile f ∧ f i = .writing := by
  refine ⟨assign (fun _ => .idle) i .writing, ?_, by simp⟩
  apply Visits.next (s := fun _ => .idle)
  · exact .start fun _ => rfl
  · exact .write i fun _ => rfl

theorem finitely_many_active {f : Nat → Mode} (h : Visits sharedFile f) :
    ∃ n, ∀ j, n ≤ j → f j = .idle := by
  induction h with
  | start h => exact ⟨0, fun j _ => h j⟩
  | next _ hn ih =>
    obtain ⟨n, h⟩ := ih
    obtain ⟨i, hi⟩ := access_local hn
    refine ⟨n + i + 1, fun j hj => ?_⟩
    grind

structure Link where
  todo : List Nat
  wire : List Nat
  got : List Nat

inductive Transfer : Link → Link → Prop where
  | send (x t w g) : Transfer ⟨x :: t, w, g⟩ ⟨t, w ++ [x], g⟩
  | recv (x t w g) : Transfer ⟨t, x :: w, g⟩ ⟨t, w, g ++ [x]⟩
  | lose (x t w g) : Transfer ⟨t, x :: w, g⟩ ⟨t, w, g⟩

def link (msg : List Nat) : System Link := ⟨(· = ⟨msg, [], []⟩), Transfer⟩

def Link.all (l : Link) : List Nat := l.got ++ l.wire ++ l.todo

def Link.work (l : Link) : Nat := 2 * l.todo.length + l.wire.length

theorem transfer_sublist {a b : Link} (h : Transfer a b) : b.all.Sublist a.all := by
  cases h <;> simp [Link.all]

theorem transfer_work {a b : Link} (h : Transfer a b) : b.work + 1 = a.work := by
  cases h <;> grind [Link.work]

theorem transfer_got {a b : Link} (h : Transfer a b) : a.got <+: b.got := by
  cases h <;> simp

theorem transfer_asymm {a b : Link} (h : Transfer a b) : ¬ Transfer b a := by
  intro h'
  have := transfer_work h
  have := transfer_work h'
  omega

theorem transfer_enabled {a : Link} (h : 0 < a.work) : ∃ b, Transfer a b := by
  rcases a with ⟨_ | ⟨x, t⟩, w, g⟩
  · cases w with
    | nil => simp [Link.work] at h
    | cons x w => exact ⟨_, .recv x [] w g⟩
  · exact ⟨_, .send x t w g⟩

theorem link_halted_iff (a : Link) : (∀ b, ¬ Transfer a b) ↔ a.work = 0 := by
  constructor
  · intro h
    have := @transfer_enabled a
    grind
  · intro h b hb
    have := transfer_work hb
    omega

theorem link_trace_work (f : Nat → Link) (h : ∀ i, Transfer (f i) (f (i + 1))) (n : Nat) :
    (f n).work + n = (f 0).work := by
  induction n with
  | zero => rfl
  | succ n ih =>
    have := transfer_work (h n)
    omega

theorem link_terminates : ¬ ∃ f : Nat → Link, ∀ i, Transfer (f i) (f (i + 1)) := by
  rintro ⟨f, h⟩
  have := link_trace_work f h ((f 0).work + 1)
  omega

theorem link_in_order {msg : List Nat} {a : Link} (h : Visits (link msg) a) :
    a.all.Sublist msg := by
  induction h with
  | start h =>
    cases h
    simp [Link.all]
  | next _ hn ih => exact (transfer_sublist hn).trans ih

theorem got_sublist {msg : List Nat} {a : Link} (h : Visits (link msg) a) : a.got.Sublist msg := by
  refine List.Sublist.trans ?_ (link_in_order h)
  simp [Link.all]

theorem nothing_invented {msg : List Nat} {x : Nat} (hx : x ∉ msg) :
    Always (link msg) fun a => x ∉ a.got := by
  intro a h hm
  exact hx ((got_sublist h).subset hm)

theorem got_length_le {msg : List Nat} {a : Link} (h : Visits (link msg) a) :
    a.got.length + a.wire.length ≤ msg.length := by
  have := (link_in_order h).length_le
  simp [Link.all] at this
  omega

theorem link_can_drain {msg t w g : List Nat} (h : Visits (link msg) ⟨t, w, g⟩) :
    Visits (link msg) ⟨t, [], g ++ w⟩ := by
  induction w generalizing g with
  | nil => simpa using h
  | cons x w ih =>
    have := ih (.next h (.recv x t w g))
    simpa using this

theorem link_can_flush {msg t w g : List Nat} (h : Visits (link msg) ⟨t, w, g⟩) :
    Visits (link msg) ⟨[], w ++ t, g⟩ := by
  induction t generalizing w with
  | nil => simpa using h
  | cons x t ih => simpa using ih (.next h (.send x t w g))

theorem link_can_deliver (msg : List Nat) : Visits (link msg) ⟨[], [], msg⟩ := by
  have h : Visits (link msg) ⟨msg, [], []⟩ := .start rfl
  simpa using link_can_drain (link_can_flush h)

/-! Random-access lists as spines of complete trees read in preorder. -/

namespace Skew

inductive Pod (α : Type) where
  | one (a : α)
  | three (a : α) (l r : Pod α)

variable {α β : Type}

def Pod.items : Pod α → List α
  | .one a => [a]
  | .three a l r => a :: (l.items ++ r.items)

def Pod.root : Pod α → α
  | .one a | .three a _ _ => a

def width : Nat → Nat
  | 0 => 1
  | h + 1 => 2 * width h + 1

inductive Full : Nat → Pod α → Prop where
  | one (a : α) : Full 0 (.one a)
  | three {h : Nat} {l r : Pod α} (a : α) : Full h l → Full h r → Full (h + 1) (.three a l r)

def Pod.fetch : Pod α → Nat → Nat → Option α
  | .one a, _, i => if i = 0 then some a else none
  | .three a _ _, _, 0 => some a
  | .three _ l r, h, i + 1 =>
    if i < width (h - 1) then l.fetch (h - 1) i else r.fetch (h - 1) (i - width (h - 1))

def Pod.map (f : α → β) : Pod α → Pod β
  | .one a => .one (f a)
  | .three a l r => .three (f a) (l.map f) (r.map f)

def Pod.foldr (f : α → β → β) : Pod α → β → β
  | .one a, b => f a b
  | .three a l r, b => f a (l.foldr f (r.foldr f b))

def Pod.fill (a : α) : Nat → Pod α
  | 0 => .one a
  | h + 1 => .three a (fill a h) (fill a h)

abbrev Spine (α : Type) := List (Nat × Pod α)

def items : Spine α → List α
  | [] => []
  | (_, p) :: s => p.items ++ items s

def len : Spine α → Nat
  | [] => 0
  | (h, _) :: s => width h + len s

def Sound : Spine α → Prop
  | [] => True
  | (h, p) :: s => Full h p ∧ Sound s

def push (a : α) : Spine α → Spine α
  | (h, p) :: (k, q) :: s =>
    if h = k then (h + 1, .three a p q) :: s else (0, .one a) :: (h, p) :: (k, q) :: s
  | s => (0, .one a) :: s

def pop : Spine α → Spine α
  | [] => []
  | (_, .one _) :: s => s
  | (h, .three _ l r) :: s => (h - 1, l) :: (h - 1, r) :: s

def peek : Spine α → Option α
  | [] => none
  | (_, p) :: s => some p.root

def fetch : Spine α → Nat → Option α
  | [], _ => none
  | (h, p) :: s, i => if i < width h then p.fetch h i else fetch s (i - width h)

def build (l : List α) : Spine α := l.foldr push []

def skip : Nat → Spine α → Spine α
  | 0, s => s
  | n + 1, s => skip n (pop s)

theorem width_pos (h : Nat) : 0 < width h := by
  cases h <;> simp [width]

theorem width_succ_eq_pow (h : Nat) : width h + 1 = 2 ^ (h + 1) := by
  induction h with
  | zero => rfl
  | succ h ih =>
    rw [width, Nat.pow_succ]
    omega

theorem width_odd (h : Nat) : width h % 2 = 1 := by
  cases h <;> grind [width]

theorem width_strictMono {h k : Nat} (hk : h < k) : width h < width k := by
  induction hk <;> grind [width]

theorem width_injective {h k : Nat} (e : width h = width k) : h = k := by
  rcases Nat.lt_trichotomy h k with hk | hk | hk
  · have := width_strictMono hk
    omega
  · exact hk
  · have := width_strictMono hk
    omega

theorem Pod.head?_items (p : Pod α) : p.items.head? = some p.root := by
  cases p <;> simp [items, root]

theorem Pod.root_mem (p : Pod α) : p.root ∈ p.items := by
  apply List.mem_of_head?
  exact p.head?_items

theorem Full.length {h : Nat} {p : Pod α} (hp : Full h p) : p.items.length = width h := by
  induction hp <;> grind [Pod.items, width]

theorem Full.unique {h k : Nat} {p : Pod α} (h₁ : Full h p) (h₂ : Full k p) : h = k := by
  apply width_injective
  rw [← h₁.length, ← h₂.length]

theorem full_zero {p : Pod α} : Full 0 p ↔ ∃ a, p = .one a := by
  constructor
  · rintro ⟨a⟩
    exact ⟨a, rfl⟩
  · rintro ⟨a, rfl⟩
    constructor

theorem Full.children {h : Nat} {a : α} {l r : Pod α} (hp : Full h (.three a l r)) :
    0 < h ∧ Full (h - 1) l ∧ Full (h - 1) r := by
  cases hp
  simp_all

theorem Full.fetch_eq {h : Nat} {p : Pod α} (hp : Full h p) (i : Nat) :
    p.fetch h i = p.items[i]? := by
  induction hp generalizing i with
  | one a => cases i <;> simp [Pod.fetch, Pod.items]
  | three a hl hr ihl ihr =>
    cases i with
    | zero => simp [Pod.fetch, Pod.items]
    | succ i => simp [Pod.fetch, Pod.items, List.getElem?_append, hl.length, ihl, ihr]

theorem Full.items_inj {h : Nat} {p q : Pod α} (hp : Full h p) (hq : Full h q)
    (e : p.items = q.items) : p = q := by
  induction hp generalizing q with
  | one a =>
    cases hq
    simpa [Pod.items] using e
  | three a hl hr ihl ihr =>
    cases hq with
    | three b hl' hr' =>
      simp only [Pod.items, List.cons.injEq] at e
      obtain ⟨e₁, e₂⟩ := List.append_inj e.2 (by rw [hl.length, hl'.length])
      rw [e.1, ihl hl' e₁, ihr hr' e₂]

theorem Pod.items_map (f : α → β) (p : Pod α) : (p.map f).items = p.items.map f := by
  induction p <;> simp_all [map, items]

theorem Full.map {h : Nat} {p : Pod α} (hp : Full h p) (f : α → β) : Full h (p.map f) := by
  induction hp with
  | one a => exact .one (f a)
  | three a _ _ ihl ihr => exact .three (f a) ihl ihr

theorem Pod.foldr_eq (f : α → β → β) (p : Pod α) (b : β) : p.foldr f b = p.items.foldr f b := by
  induction p generalizing b <;> simp [foldr, items, *]

theorem Pod.foldr_cons (p : Pod α) (l : List α) : p.foldr List.cons l = p.items ++ l := by
  rw [foldr_eq]
  simp

theorem full_fill (a : α) (h : Nat) : Full h (Pod.fill a h) := by
  induction h with
  | zero => constructor
  | succ h ih => constructor <;> exact ih

theorem items_fill (a : α) (h : Nat) : (Pod.fill a h).items = List.replicate (width h) a := by
  rw [List.eq_replicate_iff]
  refine ⟨(full_fill a h).length, ?_⟩
  induction h <;> grind [Pod.fill, Pod.items]

theorem fetch_fill (a : α) {h i : Nat} (hi : i < width h) : (Pod.fill a h).fetch h i = some a := by
  rw [(full_fill a h).fetch_eq, items_fill]
  simp [hi]

theorem items_append (s t : Spine α) : items (s ++ t) = items s ++ items t := by
  fun_induction items s <;> simp_all [items]

theorem sound_iff {s : Spine α} : Sound s ↔ ∀ e ∈ s, Full e.1 e.2 := by
  fun_induction Sound s <;> simp_all

theorem sound_append {s t : Spine α} (hs : Sound s) (ht : Sound t) : Sound (s ++ t) := by
  rw [sound_iff] at *
  intro e he
  rcases List.mem_append.mp he with he | he
  · exact hs e he
  · exact ht e he

theorem len_eq {s : Spine α} (hs : Sound s) : len s = (items s).length := by
  induction s with
  | nil => rfl
  | cons e s ih =>
    obtain ⟨h, p⟩ := e
    obtain ⟨hp, hs⟩ := hs
    simp [len, items, hp.length, ih hs]

theorem length_le_len (s : Spine α) : s.length ≤ len s := by
  fun_induction len s with
  | case1 => simp
  | case2 h p s ih =>
    have := width_pos h
    grind

theorem len_parity (s : Spine α) : len s % 2 = s.length % 2 := by
  fun_induction len s <;> grind [width_odd]

theorem len_eq_zero {s : Spine α} (h : len s = 0) : s = [] := by
  apply List.eq_nil_of_length_eq_zero
  have := length_le_len s
  omega

theorem items_push (a : α) (s : Spine α) : items (push a s) = a :: items s := by
  fun_cases push a s <;> simp [items, Pod.items]

theorem len_push (a : α) (s : Spine α) : len (push a s) = len s + 1 := by
  fun_cases push a s <;> grind [len, width]

theorem sound_push (a : α) {s : Spine α} (hs : Sound s) : Sound (push a s) := by
  unfold push
  split
  · split
    · obtain ⟨hp, hq, hs⟩ := hs
      subst_vars
      exact ⟨.three a hp hq, hs⟩
    · exact ⟨.one a, hs⟩
  · exact ⟨.one a, hs⟩

theorem pop_push (a : α) (s : Spine α) : pop (push a s) = s := by
  fun_cases push a s <;> simp_all [pop]

theorem peek_eq (s : Spine α) : peek s = (items s).head? := by
  rcases s with _ | ⟨⟨h, p⟩, s⟩
  · rfl
  · simp [peek, items, Pod.head?_items]

theorem peek_push (a : α) (s : Spine α) : peek (push a s) = some a := by
  simp [peek_eq, items_push]

theorem push_injective {a b : α} {s t : Spine α} (h : push a s = push b t) : a = b ∧ s = t := by
  constructor
  · simpa [peek_push] using congrArg peek h
  · rw [← pop_push a s, h, pop_push]

theorem items_pop (s : Spine α) : items (pop s) = (items s).tail := by
  unfold pop
  split <;> simp [items, Pod.items]

theorem sound_pop {s : Spine α} (hs : Sound s) : Sound (pop s) := by
  rcases s with _ | ⟨⟨h, a | ⟨a, l, r⟩⟩, s⟩
  · trivial
  · exact hs.2
  · obtain ⟨_, hl, hr⟩ := hs.1.children
    exact ⟨hl, hr, hs.2⟩

theorem len_pop {s : Spine α} (hs : Sound s) : len (pop s) = len s - 1 := by
  rw [len_eq (sound_pop hs), len_eq hs, items_pop]
  simp

theorem fetch_items {s : Spine α} (hs : Sound s) (i : Nat) : fetch s i = (items s)[i]? := by
  induction s generalizing i with
  | nil => simp [fetch, items]
  | cons e s ih =>
    obtain ⟨h, p⟩ := e
    obtain ⟨hp, hs⟩ := hs
    rw [fetch, items, List.getElem?_append, hp.length, hp.fetch_eq, ih hs]

theorem fetch_push_succ (a : α) {s : Spine α} (hs : Sound s) (i : Nat) :
    fetch (push a s) (i + 1) = fetch s i := by
  rw [fetch_items (sound_push a hs), items_push]
  simp [fetch_items hs]

theorem fetch_past_end {s : Spine α} {i : Nat} (h : len s ≤ i) : fetch s i = none := by
  fun_induction fetch s i <;> grind [len]

theorem fetch_in_range {s : Spine α} (hs : Sound s) {i : Nat} (h : i < len s) :
    ∃ a, fetch s i = some a := by
  rw [len_eq hs] at h
  exists (items s)[i]
  simp [fetch_items hs]

theorem items_build (l : List α) : items (build l) = l := by
  unfold build
  induction l <;> simp_all [items, items_push]

theorem sound_build (l : List α) : Sound (build l) := by
  induction l with
  | nil => trivial
  | cons a l ih => exact sound_push a ih

theorem fetch_build (l : List α) (i : Nat) : fetch (build l) i = l[i]? := by
  rw [fetch_items (sound_build l), items_build]

theorem pop_build (l : List α) : pop (build l) = build l.tail := by
  cases l with
  | nil => rfl
  | cons a l => simp [build, pop_push]

theorem items_skip (n : Nat) (s : Spine α) : items (skip n s) = (items s).drop n := by
  fun_induction skip n s <;> simp_all [items_pop]

theorem skip_build (n : Nat) (l : List α) : skip n (build l) = build (l.drop n) := by
  induction n generalizing l with
  | zero => rfl
  | succ n ih =>
    rw [skip, pop_build, ih]
    simp

theorem peek_skip {s : Spine α} (hs : Sound s) (n : Nat) : peek (skip n s) = fetch s n := by
  rw [peek_eq, items_skip, fetch_items hs]
  simp

end Skew

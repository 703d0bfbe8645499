/-! A double-ended queue made of two stacks with cached lengths, and a sliding window on top. -/

@[ext] structure Deck (α : Type u) where
  top : List α
  bot : List α
  nTop : Nat
  nBot : Nat

namespace Deck

variable {α : Type u} {β : Type v} {d e : Deck α} {a : α}

structure Valid (d : Deck α) : Prop where
  top_len : d.nTop = d.top.length
  bot_len : d.nBot = d.bot.length

def toList (d : Deck α) : List α := d.top ++ d.bot.reverse

def size (d : Deck α) : Nat := d.nTop + d.nBot

def ofList (l : List α) : Deck α := ⟨l, [], l.length, 0⟩

def cons (a : α) (d : Deck α) : Deck α := { d with top := a :: d.top, nTop := d.nTop + 1 }

def snoc (d : Deck α) (a : α) : Deck α := { d with bot := a :: d.bot, nBot := d.nBot + 1 }

def turn (d : Deck α) : Deck α := ⟨d.bot, d.top, d.nBot, d.nTop⟩

def draw (d : Deck α) : Option (α × Deck α) :=
  match d.top with
  | a :: t => some (a, ⟨t, d.bot, d.nTop - 1, d.nBot⟩)
  | [] =>
    match d.bot.reverse with
    | [] => none
    | a :: t => some (a, ⟨t, [], d.nBot - 1, 0⟩)

def burn (d : Deck α) : Deck α :=
  match d.draw with
  | none => d
  | some (_, e) => e

def burnN (d : Deck α) : Nat → Deck α
  | 0 => d
  | n + 1 => d.burn.burnN n

def cycle (d : Deck α) : Deck α :=
  match d.draw with
  | none => d
  | some (a, e) => e.snoc a

def spill (d : Deck α) (k : Nat) : Deck α :=
  ⟨d.top.take k, d.bot ++ (d.top.drop k).reverse, min k d.nTop, d.nBot + (d.nTop - k)⟩

def map (f : α → β) (d : Deck α) : Deck β := ⟨d.top.map f, d.bot.map f, d.nTop, d.nBot⟩

def nth (d : Deck α) (i : Nat) : Option α :=
  if i < d.nTop then d.top[i]? else if i < d.size then d.bot[d.size - 1 - i]? else none

def slide (w : Nat) (d : Deck α) (a : α) : Deck α :=
  if d.size < w then d.snoc a else (d.snoc a).burn

def feed (w : Nat) (d : Deck α) : List α → Deck α
  | [] => d
  | a :: l => feed w (d.slide w a) l

instance : Membership α (Deck α) := ⟨fun d a => a ∈ d.top ∨ a ∈ d.bot⟩

theorem mem_def : a ∈ d ↔ a ∈ d.top ∨ a ∈ d.bot := by
  rfl

theorem mem_toList : a ∈ d.toList ↔ a ∈ d := by
  simp [toList, mem_def]

theorem Valid.length_toList (h : d.Valid) : d.toList.length = d.size := by
  obtain ⟨h₁, h₂⟩ := h
  simp [toList, size, h₁, h₂]

theorem Valid.ext (hd : d.Valid) (he : e.Valid) (h₁ : d.top = e.top) (h₂ : d.bot = e.bot) :
    d = e := by
  apply Deck.ext h₁ h₂
  · rw [hd.top_len, he.top_len, h₁]
  · rw [hd.bot_len, he.bot_len, h₂]

theorem size_pos_of_mem (h : d.Valid) (ha : a ∈ d) : 0 < d.size := by
  rw [← h.length_toList]
  rw [← mem_toList] at ha
  exact List.length_pos_of_mem ha

theorem valid_ofList (l : List α) : (ofList l).Valid := by
  constructor <;> rfl

theorem exists_valid (l : List α) : ∃ d : Deck α, d.Valid ∧ d.toList = l := by
  refine ⟨ofList l, valid_ofList l, ?_⟩
  simp [ofList, toList]

@[simp] theorem toList_cons : (cons a d).toList = a :: d.toList := by
  simp [cons, toList]

@[simp] theorem toList_snoc : (d.snoc a).toList = d.toList ++ [a] := by
  simp [snoc, toList]

@[simp] theorem toList_turn : d.turn.toList = d.toList.reverse := by
  simp [turn, toList]

theorem size_snoc : (d.snoc a).size = d.size + 1 := by
  simp only [size, snoc]
  omega

theorem valid_cons (h : d.Valid) : (cons a d).Valid := by
  constructor
  · simp [cons, h.top_len]
  · exact h.bot_len

theorem valid_snoc (h : d.Valid) : (d.snoc a).Valid := by
  refine ⟨h.top_len, ?_⟩
  simpa [snoc] using h.bot_len

theorem valid_turn : d.turn.Valid ↔ d.Valid := by
  constructor <;> rintro ⟨h₁, h₂⟩ <;> exact ⟨h₂, h₁⟩

theorem turn_cons : (cons a d).turn = d.turn.snoc a := by
  rfl

theorem turn_inj (h : d.turn = e.turn) : d = e := by
  cases d
  cases e
  simp_all [turn]

theorem mem_snoc {b : α} : b ∈ d.snoc a ↔ b ∈ d ∨ b = a := by
  simp [← mem_toList]

theorem draw_cons : (cons a d).draw = some (a, d) := by
  simp [draw, cons]

theorem draw_eq_none : d.draw = none ↔ d.toList = [] := by
  unfold draw toList
  split
  · simp_all
  · split <;> simp_all

theorem toList_of_draw (h : d.draw = some (a, e)) : d.toList = a :: e.toList := by
  unfold draw at h
  split at h
  · cases h
    simp_all [toList]
  · split at h
    · contradiction
    · cases h
      simp [toList, *]

theorem valid_of_draw (hd : d.Valid) (h : d.draw = some (a, e)) : e.Valid := by
  obtain ⟨h₁, h₂⟩ := hd
  have : d.bot.reverse.length = d.bot.length := List.length_reverse
  unfold draw at h
  constructor <;> grind

theorem size_of_draw (hd : d.Valid) (h : d.draw = some (a, e)) : d.size = e.size + 1 := by
  rw [← hd.length_toList, ← (valid_of_draw hd h).length_toList, toList_of_draw h]
  rfl

theorem mem_of_draw (h : d.draw = some (a, e)) : a ∈ d := by
  rw [← mem_toList, toList_of_draw h]
  simp

theorem map_fst_draw (d : Deck α) : d.draw.map Prod.fst = d.toList.head? := by
  rcases h : d.draw with _ | ⟨a, e⟩
  · simp [draw_eq_none.mp h]
  · simp [toList_of_draw h]

theorem exists_draw (h : a ∈ d) : ∃ b e, d.draw = some (b, e) := by
  rcases hd : d.draw with _ | ⟨b, e⟩
  · rw [draw_eq_none] at hd
    simp [← mem_toList, hd] at h
  · exact ⟨b, e, rfl⟩

theorem toList_of_draw_turn (h : d.turn.draw = some (a, e)) : d.toList = e.turn.toList ++ [a] := by
  have := toList_of_draw h
  simpa using this

@[simp] theorem toList_burn : d.burn.toList = d.toList.tail := by
  unfold burn
  split
  next h => simp [draw_eq_none.mp h]
  next h => simp [toList_of_draw h]

theorem valid_burn (h : d.Valid) : d.burn.Valid := by
  unfold burn
  split
  · exact h
  next hd => exact valid_of_draw h hd

theorem size_burn (h : d.Valid) : d.burn.size = d.size - 1 := by
  rw [← (valid_burn h).length_toList, ← h.length_toList]
  simp

theorem burn_cons : (cons a d).burn = d := by
  simp [burn, draw_cons]

theorem toList_burnN (n : Nat) : (d.burnN n).toList = d.toList.drop n := by
  induction n generalizing d <;> simp_all [burnN]

theorem burnN_add (m n : Nat) : d.burnN (m + n) = (d.burnN m).burnN n := by
  induction m generalizing d with
  | zero => simp [burnN]
  | succ m ih =>
    rw [Nat.add_right_comm]
    simp [burnN, ih]

theorem draw_burnN_size (h : d.Valid) : (d.burnN d.size).draw = none := by
  rw [draw_eq_none, toList_burnN, ← h.length_toList]
  simp

theorem cycle_perm : d.cycle.toList.Perm d.toList := by
  unfold cycle
  split
  · rfl
  next a e h =>
    rw [toList_of_draw h, toList_snoc]
    exact List.perm_append_singleton a _

theorem size_cycle (h : d.Valid) : d.cycle.size = d.size := by
  fun_cases cycle d
  · rfl
  next hd => rw [size_snoc, size_of_draw h hd]

theorem toList_spill (k : Nat) : (d.spill k).toList = d.toList := by
  simp only [spill, toList, List.reverse_append, List.reverse_reverse]
  rw [← List.append_assoc, List.take_append_drop]

theorem valid_spill (h : d.Valid) (k : Nat) : (d.spill k).Valid := by
  constructor <;> simp [spill, h.top_len, h.bot_len]

theorem spill_half_even (h : d.nBot = 0) :
    (d.spill (d.nTop / 2)).nBot ≤ (d.spill (d.nTop / 2)).nTop + 1 := by
  dsimp only [spill]
  omega

theorem spill_of_le (h : d.Valid) {k : Nat} (hk : d.nTop ≤ k) : d.spill k = d := by
  have hl : d.top.length ≤ k := h.top_len ▸ hk
  apply (valid_spill h k).ext h
  · exact List.take_of_length_le hl
  · simp [spill, hl]

theorem toList_map (f : α → β) : (d.map f).toList = d.toList.map f := by
  simp [map, toList]

theorem mem_map {f : α → β} {b : β} : b ∈ d.map f ↔ ∃ a, a ∈ d ∧ f a = b := by
  simp only [← mem_toList, toList_map]
  exact List.mem_map

theorem nth_eq (h : d.Valid) (i : Nat) : d.nth i = d.toList[i]? := by
  obtain ⟨h₁, h₂⟩ := h
  unfold nth toList size
  grind

theorem nth_snoc_size (h : d.Valid) : (d.snoc a).nth d.size = some a := by
  rw [nth_eq (valid_snoc h), ← h.length_toList]
  simp

theorem nth_burn (h : d.Valid) (i : Nat) : d.burn.nth i = d.nth (i + 1) := by
  simp [nth_eq h, nth_eq (valid_burn h)]

theorem valid_slide (h : d.Valid) (w : Nat) : (d.slide w a).Valid := by
  unfold slide
  split
  · exact valid_snoc h
  · exact valid_burn (valid_snoc h)

theorem size_slide (h : d.Valid) {w : Nat} (hw : d.size ≤ w) :
    (d.slide w a).size = min w (d.size + 1) := by
  have := size_burn (valid_snoc (a := a) h)
  grind [slide, size_snoc]

theorem slide_suffix (w : Nat) : (d.slide w a).toList <:+ d.toList ++ [a] := by
  by_cases h : d.size < w
  · simp [slide, h]
  · rw [slide, if_neg h, toList_burn, toList_snoc]
    apply List.tail_suffix

theorem valid_feed (h : d.Valid) (w : Nat) (l : List α) : (d.feed w l).Valid := by
  fun_induction feed w d l <;> simp_all [valid_slide]

theorem size_feed (h : d.Valid) {w : Nat} (hw : d.size ≤ w) (l : List α) :
    (d.feed w l).size = min w (d.size + l.length) := by
  induction l generalizing d with
  | nil => grind [feed]
  | cons a l ih =>
    have hs := size_slide (a := a) h hw
    rw [feed, ih (valid_slide h w) (by omega)]
    grind

theorem feed_suffix (w : Nat) (l : List α) : (d.feed w l).toList <:+ d.toList ++ l := by
  induction l generalizing d with
  | nil => simp [feed]
  | cons a l ih =>
    apply (ih (d := d.slide w a)).trans
    obtain ⟨p, hp⟩ := slide_suffix (d := d) (a := a) w
    refine ⟨p, ?_⟩
    rw [← List.append_assoc, hp]
    simp

end Deck

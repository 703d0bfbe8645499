/-! Weak preferences, best choices from a menu, and unanimous comparison by a group. -/

structure Taste (α : Type) where
  likes : α → α → Prop
  self : ∀ a, likes a a
  chain : ∀ {a b c}, likes a b → likes b c → likes a c

namespace Taste

variable {α β ι : Type}

def Prefers (t : Taste α) (a b : α) : Prop := t.likes a b ∧ ¬ t.likes b a

def Tied (t : Taste α) (a b : α) : Prop := t.likes a b ∧ t.likes b a

def Decisive (t : Taste α) : Prop := ∀ a b, t.likes a b ∨ t.likes b a

def Best (t : Taste α) (m : α → Prop) (a : α) : Prop := m a ∧ ∀ b, m b → t.likes a b

def Unbeaten (t : Taste α) (m : α → Prop) (a : α) : Prop := m a ∧ ∀ b, m b → ¬ t.Prefers b a

def Scores (t : Taste α) (u : α → Int) : Prop := ∀ a b, t.likes a b ↔ u b ≤ u a

def byScore (u : α → Int) : Taste α :=
  ⟨fun a b => u b ≤ u a, fun _ => Int.le_refl _, fun h g => Int.le_trans g h⟩

def contrary (t : Taste α) : Taste α := ⟨fun a b => t.likes b a, t.self, fun h g => t.chain g h⟩

def through (t : Taste β) (f : α → β) : Taste α :=
  ⟨fun a b => t.likes (f a) (f b), fun _ => t.self _, t.chain⟩

def everyone (g : ι → Taste α) : Taste α :=
  ⟨fun a b => ∀ i, (g i).likes a b, fun a i => (g i).self a, fun h k i => (g i).chain (h i) (k i)⟩

def TieBreak (t s : Taste α) (a b : α) : Prop := t.likes a b ∧ (t.likes b a → s.likes a b)

variable {t s : Taste α} {a b c : α} {m n : α → Prop} {u v : α → Int} {g : ι → Taste α}

theorem never_prefers_self : ¬ t.Prefers a a := by
  simp [Prefers]

theorem prefers_one_way (h : t.Prefers a b) : ¬ t.Prefers b a := by
  grind [Prefers]

theorem prefers_then_likes (h : t.Prefers a b) (k : t.likes b c) : t.Prefers a c := by
  obtain ⟨ab, nba⟩ := h
  refine ⟨t.chain ab k, fun ca => ?_⟩
  exact nba (t.chain k ca)

theorem likes_then_prefers (h : t.likes a b) (k : t.Prefers b c) : t.Prefers a c := by
  constructor
  · exact t.chain h k.1
  · intro ca
    apply k.2
    exact t.chain ca h

theorem no_money_pump (h : t.Prefers a b) (k : t.Prefers b c) : ¬ t.likes c a := by
  have := prefers_then_likes h k.1
  exact this.2

theorem tied_equivalence : Equivalence t.Tied := by
  constructor
  · intro a
    simp [Tied, t.self]
  · intro a b h
    exact And.symm h
  · rintro a b c ⟨ab, ba⟩ ⟨bc, cb⟩
    exact ⟨t.chain ab bc, t.chain cb ba⟩

theorem likes_cases : t.likes a b ↔ t.Prefers a b ∨ t.Tied a b := by
  grind [Prefers, Tied]

theorem tied_substitute (h : t.Tied a b) : t.likes a = t.likes b := by
  funext c
  apply propext
  exact ⟨t.chain h.2, t.chain h.1⟩

theorem tied_of_same (h : t.likes a = t.likes b) : t.Tied a b := by
  constructor
  · rw [h]
    exact t.self b
  · rw [← h]
    exact t.self a

theorem decisive_not_likes (d : t.Decisive) : ¬ t.likes a b ↔ t.Prefers b a := by
  have := d a b
  grind [Prefers]

theorem decisive_between (d : t.Decisive) (h : t.Prefers a c) (b : α) :
    t.Prefers a b ∨ t.Prefers b c := by
  by_cases k : t.likes b a
  · right
    exact likes_then_prefers k h
  · left
    rwa [← decisive_not_likes d]

theorem decisive_through {t : Taste β} (d : t.Decisive) (f : α → β) : (t.through f).Decisive := by
  intro a b
  exact d (f a) (f b)

theorem prefers_contrary : t.contrary.Prefers a b ↔ t.Prefers b a := by
  simp [Prefers, contrary]

theorem prefers_byScore : (byScore u).Prefers a b ↔ u b < u a := by
  simp only [Prefers, byScore]
  omega

theorem scores_decisive (h : t.Scores u) : t.Decisive := by
  intro a b
  rw [h, h]
  omega

theorem scores_tied (h : t.Scores u) : t.Tied a b ↔ u a = u b := by
  grind [Scores, Tied]

theorem scores_rescale (h : t.Scores u) (k : Int) : t.Scores (fun a => 3 * u a + k) := by
  intro a b
  rw [h]
  grind

theorem scores_contrary (h : t.Scores u) : t.contrary.Scores (fun a => - u a) := by
  intro a b
  simpa [contrary] using h b a

theorem scores_agree (h : t.Scores u) (k : t.Scores v) (lt : u a < u b) : v a < v b := by
  have := h a b
  have := k a b
  grind

theorem best_only_option : t.Best (· = a) a := by
  simp [Best, t.self]

theorem best_tied (h : t.Best m a) (k : t.Best m b) : t.Tied a b := by
  exact ⟨h.2 b k.1, k.2 a h.1⟩

theorem best_smaller_menu (h : t.Best m a) (sub : ∀ x, n x → m x) (ha : n a) : t.Best n a := by
  grind [Best]

theorem best_larger_menu (sub : ∀ x, n x → m x) (ha : t.Best n a) (hb : t.Best n b)
    (h : t.Best m a) : t.Best m b := by
  refine ⟨sub b hb.1, fun c hc => ?_⟩
  apply t.chain (hb.2 a ha.1)
  exact h.2 c hc

theorem best_playoff (h : t.Best m a) (k : t.Best n b) (w : t.likes a b) :
    t.Best (fun x => m x ∨ n x) a := by
  refine ⟨Or.inl h.1, ?_⟩
  rintro c (hm | hn)
  · exact h.2 c hm
  · exact t.chain w (k.2 c hn)

theorem best_through {t : Taste β} {f : α → β} (h : (t.through f).Best m a) :
    t.Best (fun y => ∃ x, m x ∧ f x = y) (f a) := by
  obtain ⟨ha, top⟩ := h
  refine ⟨⟨a, ha, rfl⟩, ?_⟩
  rintro _ ⟨x, hx, rfl⟩
  exact top x hx

theorem best_unbeaten (h : t.Best m a) : t.Unbeaten m a := by
  refine ⟨h.1, ?_⟩
  rintro b hb ⟨_, k⟩
  exact k (h.2 b hb)

theorem unbeaten_best (d : t.Decisive) (h : t.Unbeaten m a) : t.Best m a := by
  refine ⟨h.1, fun b hb => ?_⟩
  have := h.2 b hb
  rw [← decisive_not_likes d] at this
  simpa using this

theorem unbeaten_beside_best (h : t.Best m a) (k : t.Unbeaten m b) : t.likes b a := by
  apply Classical.byContradiction
  intro no
  exact k.2 a h.1 ⟨h.2 b k.1, no⟩

theorem list_has_best (d : t.Decisive) (a : α) (l : List α) : ∃ b, t.Best (· ∈ a :: l) b := by
  induction l generalizing a with
  | nil =>
    exists a
    simp [Best, t.self]
  | cons x l ih =>
    obtain ⟨b, hb⟩ := ih x
    rcases d a b with h | h
    · exists a
      simpa using best_playoff best_only_option hb h
    · refine ⟨b, List.mem_cons_of_mem _ hb.1, ?_⟩
      exact List.forall_mem_cons.mpr ⟨h, hb.2⟩

theorem no_best_integer (k : Int) : ¬ (byScore id).Best (fun _ => True) k := by
  rintro ⟨_, h⟩
  specialize h (k + 1) trivial
  simp only [byScore, id] at h
  omega

theorem improving_path (p : Nat → α) (h : ∀ i, t.Prefers (p (i + 1)) (p i)) (i k : Nat) :
    t.Prefers (p (i + k + 1)) (p i) := by
  induction k with
  | zero => exact h i
  | succ k ih => exact likes_then_prefers (h _).1 ih

theorem improving_never_returns (p : Nat → α) (h : ∀ i, t.Prefers (p (i + 1)) (p i)) {i j : Nat}
    (lt : i < j) : p j ≠ p i := by
  obtain ⟨k, rfl⟩ := Nat.exists_eq_add_of_lt lt
  intro e
  have := improving_path p h i k
  rw [e] at this
  exact never_prefers_self this

theorem tied_everyone : (everyone g).Tied a b ↔ ∀ i, (g i).Tied a b := by
  simp [Tied, everyone, forall_and]

theorem prefers_everyone :
    (everyone g).Prefers a b ↔ (∀ i, (g i).likes a b) ∧ ∃ i, (g i).Prefers a b := by
  simp only [Prefers, everyone]
  grind

theorem unanimous (i : ι) (h : ∀ i, (g i).Prefers a b) : (everyone g).Prefers a b := by
  rw [prefers_everyone]
  exact ⟨fun j => (h j).1, i, h i⟩

theorem veto (i : ι) (h : (g i).Prefers b a) : ¬ (everyone g).likes a b := by
  intro k
  exact h.2 (k i)

theorem dispute (i j : ι) (h : (g i).Prefers a b) (k : (g j).Prefers b a) :
    ¬ (everyone g).Decisive := by
  intro d
  rcases d a b with ab | ba
  · exact veto j k ab
  · exact veto i h ba

theorem best_for_all (h : (everyone g).Best m a) (i : ι) : (g i).Best m a := by
  obtain ⟨ha, top⟩ := h
  exact ⟨ha, fun b hb => top b hb i⟩

theorem favourite_is_efficient (i : ι) (ha : m a) (h : ∀ b, m b → b ≠ a → (g i).Prefers a b) :
    (everyone g).Unbeaten m a := by
  refine ⟨ha, fun b hb k => ?_⟩
  by_cases e : b = a
  · subst e
    exact never_prefers_self k
  · exact veto i (h b hb e) k.1

theorem welfare_is_efficient (h : (byScore fun x => u x + v x).Best m a) (hb : m b)
    (gain : u a < u b) : v b < v a := by
  have := h.2 b hb
  simp only [byScore] at this
  omega

theorem tieBreak_self : TieBreak t s a a := by
  simp [TieBreak, Taste.self]

theorem tieBreak_of_prefers (h : t.Prefers a b) : TieBreak t s a b := by
  grind [TieBreak, Prefers]

theorem tieBreak_chain (h : TieBreak t s a b) (k : TieBreak t s b c) : TieBreak t s a c := by
  obtain ⟨ab, hs⟩ := h
  obtain ⟨bc, ks⟩ := k
  refine ⟨t.chain ab bc, fun ca => ?_⟩
  have ba : t.likes b a := t.chain bc ca
  have cb : t.likes c b := t.chain ca ab
  exact s.chain (hs ba) (ks cb)

theorem tieBreak_total (d : t.Decisive) (e : s.Decisive) :
    TieBreak t s a b ∨ TieBreak t s b a := by
  have := d a b
  have := e a b
  grind [TieBreak]

theorem tieBreak_same : TieBreak t t = t.likes := by
  funext a b
  grind [TieBreak]

end Taste

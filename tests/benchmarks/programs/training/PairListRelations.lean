/-! Finite relations as lists of pairs: converse, composition, images and functionality. -/

open List

abbrev Links (α β : Type) := List (α × β)

namespace Links

variable {α β γ δ : Type} [DecidableEq α] [DecidableEq β] [DecidableEq γ]

def targets (a : α) : Links α β → List β
  | [] => []
  | (x, y) :: r => if x = a then y :: targets a r else targets a r

def converse (r : Links α β) : Links β α := r.map fun e => (e.2, e.1)

def compose : Links α β → Links β γ → Links α γ
  | [], _ => []
  | (x, y) :: r, s => (targets y s).map (x, ·) ++ compose r s

def graphOf (f : α → β) (l : List α) : Links α β := l.map fun x => (x, f x)

def forward (r : Links α β) (l : List α) : List β := l.flatMap (targets · r)

def targetsAcc (a : α) (acc : List β) : Links α β → List β
  | [] => acc.reverse
  | e :: r => targetsAcc a (if e.1 = a then e.2 :: acc else acc) r

def walk (r : Links α α) : Nat → List α → List α
  | 0, l => l
  | n + 1, l => walk r n (forward r l)

def Functional (r : Links α β) : Prop := ∀ a b c, (a, b) ∈ r → (a, c) ∈ r → b = c

def Closed (r : Links α α) (l : List α) : Prop := ∀ a b, a ∈ l → (a, b) ∈ r → b ∈ l

@[simp, grind =] theorem mem_targets {r : Links α β} {a : α} {b : β} :
    b ∈ targets a r ↔ (a, b) ∈ r := by
  fun_induction targets a r <;> grind

@[simp, grind =] theorem mem_converse {r : Links α β} {a : α} {b : β} :
    (b, a) ∈ converse r ↔ (a, b) ∈ r := by
  rw [converse, mem_map]
  constructor
  · rintro ⟨⟨x, y⟩, h, e⟩
    simp_all
  · intro h
    exact ⟨_, h, rfl⟩

theorem converse_converse (r : Links α β) : converse (converse r) = r := by
  simp [converse, Function.comp_def]

theorem converse_injective {r s : Links α β} (h : converse r = converse s) : r = s := by
  have := congrArg converse h
  simpa [converse_converse] using this

theorem nodup_converse {r : Links α β} (h : r.Nodup) : (converse r).Nodup := by
  unfold converse Nodup
  rw [pairwise_map]
  apply h.imp
  grind

theorem targets_eq (a : α) (r : Links α β) : targets a r = (r.filter (·.1 = a)).map (·.2) := by
  fun_induction targets a r <;> simp_all

theorem targets_append (a : α) (r s : Links α β) :
    targets a (r ++ s) = targets a r ++ targets a s := by
  simp [targets_eq]

theorem length_targets (a : α) (r : Links α β) : (targets a r).length = r.countP (·.1 = a) := by
  rw [targets_eq, length_map, countP_eq_length_filter]

theorem count_targets (a : α) (b : β) (r : Links α β) : (targets a r).count b = r.count (a, b) := by
  fun_induction targets a r <;> grind

theorem targets_perm (a : α) {r s : Links α β} (h : r ~ s) : targets a r ~ targets a s := by
  simp only [targets_eq]
  apply Perm.map
  exact h.filter _

theorem perm_of_targets {r s : Links α β} (h : ∀ a, targets a r ~ targets a s) : r ~ s := by
  rw [perm_iff_count]
  rintro ⟨a, b⟩
  rw [← count_targets, ← count_targets]
  exact (h a).count_eq b

theorem targets_sublist (a : α) {r s : Links α β} (h : r <+ s) : targets a r <+ targets a s := by
  rw [targets_eq, targets_eq]
  exact (h.filter _).map _

theorem nodup_targets (a : α) {r : Links α β} (h : r.Nodup) : (targets a r).Nodup := by
  fun_induction targets a r <;> simp_all

theorem targetsAcc_spec (a : α) (acc : List β) (r : Links α β) :
    targetsAcc a acc r = acc.reverse ++ targets a r := by
  induction r generalizing acc with
  | nil => simp [targetsAcc, targets]
  | cons e r ih =>
    obtain ⟨x, y⟩ := e
    by_cases h : x = a <;> simp [targetsAcc, targets, h, ih]

theorem mem_compose {r : Links α β} {s : Links β γ} {a : α} {c : γ} :
    (a, c) ∈ compose r s ↔ ∃ b, (a, b) ∈ r ∧ (b, c) ∈ s := by
  fun_induction compose r s with
  | case1 => simp
  | case2 x y r s ih =>
    simp only [mem_append, mem_map, mem_targets, ih, mem_cons, Prod.mk.injEq]
    grind

theorem compose_nil (r : Links α β) : compose r ([] : Links β γ) = [] := by
  induction r <;> simp_all [compose, targets]

theorem append_compose (r q : Links α β) (s : Links β γ) :
    compose (r ++ q) s = compose r s ++ compose q s := by
  induction r <;> simp_all [compose]

theorem compose_subset {r q : Links α β} {s t : Links β γ} (h : r ⊆ q) (g : s ⊆ t) :
    compose r s ⊆ compose q t := by
  rintro ⟨a, c⟩ hm
  rw [mem_compose] at hm ⊢
  obtain ⟨b, h1, h2⟩ := hm
  exact ⟨b, h h1, g h2⟩

theorem compose_sublist_right (r : Links α β) {s t : Links β γ} (h : s <+ t) :
    compose r s <+ compose r t := by
  induction r with
  | nil => simp [compose]
  | cons e r ih =>
    refine Sublist.append ?_ ih
    exact (targets_sublist _ h).map _

theorem compose_prefix_left {r q : Links α β} (s : Links β γ) (h : r <+: q) :
    compose r s <+: compose q s := by
  obtain ⟨t, rfl⟩ := h
  simp [append_compose]

theorem length_compose_le (r : Links α β) (s : Links β γ) :
    (compose r s).length ≤ r.length * s.length := by
  fun_induction compose r s with
  | case1 => simp
  | case2 x y r s ih =>
    have : (targets y s).length ≤ s.length := by
      rw [length_targets]
      exact countP_le_length
    simp only [length_append, length_map, length_cons, Nat.succ_mul]
    omega

theorem mem_converse_compose {r : Links α β} {s : Links β γ} (e : γ × α) :
    e ∈ converse (compose r s) ↔ e ∈ compose (converse s) (converse r) := by
  obtain ⟨c, a⟩ := e
  simp [mem_compose, and_comm]

theorem mem_compose_assoc [DecidableEq δ] (r : Links α β) (s : Links β γ) (t : Links γ δ)
    (e : α × δ) : e ∈ compose (compose r s) t ↔ e ∈ compose r (compose s t) := by
  cases e
  simp only [mem_compose]
  grind

theorem mem_graphOf {f : α → β} {l : List α} {a : α} {b : β} :
    (a, b) ∈ graphOf f l ↔ a ∈ l ∧ f a = b := by
  grind [graphOf]

theorem targets_graphOf (f : α → β) (l : List α) (a : α) :
    targets a (graphOf f l) = replicate (l.count a) (f a) := by
  unfold graphOf
  induction l with
  | nil => rfl
  | cons x l ih => by_cases h : x = a <;> simp [targets, h, ih, replicate_succ]

theorem mem_forward {r : Links α β} {l : List α} {b : β} :
    b ∈ forward r l ↔ ∃ a ∈ l, (a, b) ∈ r := by
  simp [forward]

theorem forward_append (r : Links α β) (l m : List α) :
    forward r (l ++ m) = forward r l ++ forward r m := by
  simp [forward]

theorem forward_mono (r : Links α β) {l m : List α} (h : l ⊆ m) : forward r l ⊆ forward r m := by
  intro b hb
  rcases mem_forward.mp hb with ⟨a, ha, hab⟩
  rw [mem_forward]
  exact ⟨a, h ha, hab⟩

theorem targets_tag (a x : α) (l : List β) :
    targets a (l.map (x, ·)) = if x = a then l else [] := by
  induction l <;> grind [targets]

theorem targets_compose (a : α) (r : Links α β) (s : Links β γ) :
    targets a (compose r s) = forward s (targets a r) := by
  fun_induction compose r s with
  | case1 => rfl
  | case2 x y r s ih =>
    rw [targets_append, targets_tag, ih, targets]
    split <;> simp [forward]

theorem forward_compose (r : Links α β) (s : Links β γ) (l : List α) :
    forward (compose r s) l = forward s (forward r l) := by
  simp [forward, targets_compose, flatMap_assoc]

theorem functional_graphOf (f : α → β) (l : List α) : Functional (graphOf f l) := by
  intro a b c hb hc
  rw [mem_graphOf] at hb hc
  rw [← hb.2, ← hc.2]

theorem Functional.subset {r s : Links α β} (h : Functional s) (hs : r ⊆ s) : Functional r := by
  intro a b c hb hc
  exact h a b c (hs hb) (hs hc)

theorem Functional.comp {r : Links α β} {s : Links β γ} (hr : Functional r) (hs : Functional s) :
    Functional (compose r s) := by
  intro a c d hc hd
  obtain ⟨b, h1, h2⟩ := mem_compose.mp hc
  obtain ⟨b', h3, h4⟩ := mem_compose.mp hd
  obtain rfl := hr a b b' h1 h3
  exact hs b c d h2 h4

theorem Functional.diagonal {r : Links α β} (h : Functional r) {b c : β}
    (hm : (b, c) ∈ compose (converse r) r) : b = c := by
  simp only [mem_compose, mem_converse] at hm
  obtain ⟨a, hb, hc⟩ := hm
  exact h a b c hb hc

theorem functional_of_pairwise {r : Links α β} (h : r.Pairwise (·.1 ≠ ·.1)) : Functional r := by
  intro a b c
  induction h <;> grind

theorem Functional.length_targets_le {r : Links α β} (h : Functional r) (hn : r.Nodup) (a : α) :
    (targets a r).length ≤ 1 := by
  have hd := nodup_targets a hn
  match e : targets a r with
  | [] | [_] => simp
  | b :: c :: t =>
    have : b = c := by
      apply h a <;> simp [← mem_targets, e]
    simp [e, this] at hd

theorem closed_iff {r : Links α α} {l : List α} : Closed r l ↔ forward r l ⊆ l := by
  constructor
  · intro h b hb
    obtain ⟨a, ha, hab⟩ := mem_forward.mp hb
    exact h a b ha hab
  · intro h a b ha hab
    apply h
    exact mem_forward.mpr ⟨a, ha, hab⟩

theorem Closed.append {r : Links α α} {l m : List α} (h : Closed r l) (g : Closed r m) :
    Closed r (l ++ m) := by
  unfold Closed at *
  grind

theorem Closed.comp {r s : Links α α} {l : List α} (h : Closed r l) (g : Closed s l) :
    Closed (compose r s) l := by
  rw [closed_iff] at *
  rw [forward_compose]
  exact Subset.trans (forward_mono s h) g

theorem walk_nil (r : Links α α) (n : Nat) : walk r n [] = [] := by
  induction n <;> simp_all [walk, forward]

theorem walk_succ (r : Links α α) (n : Nat) (l : List α) :
    walk r (n + 1) l = forward r (walk r n l) := by
  induction n generalizing l with
  | zero => rfl
  | succ n ih => rw [walk, ih, walk]

theorem walk_append (r : Links α α) (n : Nat) (l m : List α) :
    walk r n (l ++ m) = walk r n l ++ walk r n m := by
  induction n generalizing l m <;> simp_all [walk, forward_append]

theorem walk_double (r : Links α α) (n : Nat) (l : List α) :
    walk (compose r r) n l = walk r (2 * n) l := by
  induction n with
  | zero => rfl
  | succ n ih =>
    rw [Nat.mul_succ]
    simp only [walk_succ, forward_compose, ih]

theorem Closed.walk_subset {r : Links α α} {l m : List α} (h : Closed r m) (hl : l ⊆ m) (n : Nat) :
    walk r n l ⊆ m := by
  fun_induction walk r n l with
  | case1 => assumption
  | case2 n l ih =>
    apply ih
    exact Subset.trans (forward_mono r hl) (closed_iff.mp h)

theorem rank_of_mem_walk {r : Links α α} (rank : α → Nat) (h : ∀ e ∈ r, rank e.1 < rank e.2)
    {n : Nat} {l : List α} {b : α} (hb : b ∈ walk r n l) : n ≤ rank b := by
  induction n generalizing b with
  | zero => omega
  | succ n ih =>
    rw [walk_succ, mem_forward] at hb
    obtain ⟨a, ha, hab⟩ := hb
    exact Nat.lt_of_le_of_lt (ih ha) (h _ hab)

end Links

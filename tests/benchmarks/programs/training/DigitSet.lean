/-! Finite sets of naturals in a digital tree that branches on parity at each level. -/

inductive DigitSet where
  | none
  | node (zero : Bool) (odd even : DigitSet)

namespace DigitSet

def has : DigitSet → Nat → Bool
  | none, _ => false
  | node z o e, n => if n = 0 then z else if n % 2 = 1 then o.has (n / 2) else e.has (n / 2 - 1)

def single (n : Nat) : DigitSet :=
  if n = 0 then node true none none
  else if n % 2 = 1 then node false (single (n / 2)) none
  else node false none (single (n / 2 - 1))

def join : DigitSet → DigitSet → DigitSet
  | none, t => t
  | s, none => s
  | node z o e, node z' o' e' => node (z || z') (o.join o') (e.join e')

def meet : DigitSet → DigitSet → DigitSet
  | node z o e, node z' o' e' => node (z && z') (o.meet o') (e.meet e')
  | _, _ => none

def without : DigitSet → DigitSet → DigitSet
  | node z o e, node z' o' e' => node (z && !z') (o.without o') (e.without e')
  | s, _ => s

def card : DigitSet → Nat
  | none => 0
  | node z o e => z.toNat + o.card + e.card

def levels : DigitSet → Nat
  | none => 0
  | node _ o e => max o.levels e.levels + 1

def members : DigitSet → List Nat
  | none => []
  | node z o e => (if z then [0] else []) ++ o.members.map (2 * · + 1) ++ e.members.map (2 * · + 2)

def vacant : DigitSet → Bool
  | none => true
  | node z o e => !z && o.vacant && e.vacant

def block : Nat → DigitSet
  | 0 => none
  | k + 1 => node true (block k) (block k)

def put (s : DigitSet) (n : Nat) : DigitSet := s.join (single n)

def drop (s : DigitSet) (n : Nat) : DigitSet := s.without (single n)

def putAll (s : DigitSet) (l : List Nat) : DigitSet := l.foldl put s

def Within (s t : DigitSet) : Prop := ∀ n, s.has n → t.has n

theorem digit_cases (n : Nat) : n = 0 ∨ (∃ k, n = 2 * k + 1) ∨ ∃ k, n = 2 * k + 2 := by
  by_cases h₀ : n = 0
  · exact .inl h₀
  · right
    rcases Nat.mod_two_eq_zero_or_one n with h | h
    · exact .inr ⟨n / 2 - 1, by omega⟩
    · exact .inl ⟨n / 2, by omega⟩

@[simp] theorem has_none (n : Nat) : none.has n = false := by
  rfl

@[simp] theorem has_zero (z : Bool) (o e : DigitSet) : (node z o e).has 0 = z := by
  simp [has]

@[simp] theorem has_odd (z : Bool) (o e : DigitSet) (k : Nat) :
    (node z o e).has (2 * k + 1) = o.has k := by
  have : (2 * k + 1) / 2 = k := by omega
  simp [has, this]

@[simp] theorem has_even (z : Bool) (o e : DigitSet) (k : Nat) :
    (node z o e).has (2 * k + 2) = e.has k := by
  rw [has, if_neg (by omega), if_neg (by omega)]
  congr 1
  omega

theorem has_single (n m : Nat) : (single n).has m ↔ m = n := by
  fun_induction single n generalizing m <;> rw [has] <;> grind [has_none]

theorem single_inj {m n : Nat} (h : single m = single n) : m = n := by
  rw [← has_single, ← h, has_single]

theorem card_single (n : Nat) : (single n).card = 1 := by
  fun_induction single n <;> simp_all [card]

theorem has_join (s t : DigitSet) (n : Nat) : (s.join t).has n = (s.has n || t.has n) := by
  fun_induction join s t generalizing n with
  | case1 => simp
  | case2 => simp
  | case3 => rcases digit_cases n with rfl | ⟨k, rfl⟩ | ⟨k, rfl⟩ <;> simp [*]

theorem has_meet (s t : DigitSet) (n : Nat) : (s.meet t).has n = (s.has n && t.has n) := by
  induction s generalizing t n with
  | none => simp [meet]
  | node z o e iho ihe =>
    cases t with
    | none => simp [meet]
    | node z' o' e' =>
      simp only [meet, has, iho, ihe]
      grind

theorem has_without (s t : DigitSet) (n : Nat) : (s.without t).has n = (s.has n && !t.has n) := by
  induction s generalizing t n with
  | none => simp [without]
  | node z o e iho ihe =>
    cases t
    · simp [without]
    · obtain rfl | ⟨k, rfl⟩ | ⟨k, rfl⟩ := digit_cases n <;> simp [without, iho, ihe]

theorem join_symm (s t : DigitSet) : s.join t = t.join s := by
  induction s generalizing t with
  | none => cases t <;> rfl
  | node z o e iho ihe =>
    cases t with
    | none => rfl
    | node z' o' e' => rw [join, join, iho, ihe, Bool.or_comm]

theorem join_none (s : DigitSet) : s.join none = s := by
  rw [join_symm]
  rfl

theorem join_self (s : DigitSet) : s.join s = s := by
  induction s <;> simp [join, *]

theorem join_regroup (s t u : DigitSet) : (s.join t).join u = s.join (t.join u) := by
  induction s generalizing t u with
  | none => simp [join]
  | node z o e iho ihe => cases t <;> cases u <;> simp [join, Bool.or_assoc, *]

theorem card_join_meet (s t : DigitSet) : (s.join t).card + (s.meet t).card = s.card + t.card := by
  induction s generalizing t with
  | none => simp [join, meet, card]
  | node z o e iho ihe =>
    rcases t with _ | ⟨z', o', e'⟩
    · simp [join, meet, card]
    · have := iho o'
      have := ihe e'
      cases z <;> cases z' <;> simp [join, meet, card] <;> omega

theorem card_join_le (s t : DigitSet) : (s.join t).card ≤ s.card + t.card := by
  have := card_join_meet s t
  omega

theorem levels_join (s t : DigitSet) : (s.join t).levels = max s.levels t.levels := by
  fun_induction join s t <;> simp only [levels] <;> omega

theorem levels_without (s t : DigitSet) : (s.without t).levels = s.levels := by
  fun_induction without s t <;> simp_all [levels]

theorem length_members (s : DigitSet) : s.members.length = s.card := by
  induction s with
  | none => rfl
  | node z o e iho ihe => cases z <;> grind [members, card]

theorem mem_members (s : DigitSet) (n : Nat) : n ∈ s.members ↔ s.has n := by
  induction s generalizing n with
  | none => simp [members]
  | node z o e iho ihe =>
    simp only [members, List.mem_append, List.mem_map, iho, ihe]
    rcases digit_cases n with rfl | ⟨k, rfl⟩ | ⟨k, rfl⟩
    · simp
    · rw [has_odd]
      grind
    · rw [has_even]
      grind

theorem vacant_iff_card (s : DigitSet) : s.vacant ↔ s.card = 0 := by
  induction s <;> simp_all [vacant, card]

theorem vacant_iff (s : DigitSet) : s.vacant ↔ ∀ n, ¬s.has n := by
  rw [vacant_iff_card, ← length_members, List.length_eq_zero_iff, List.eq_nil_iff_forall_not_mem]
  simp [mem_members]

theorem exists_has {s : DigitSet} (h : 0 < s.card) : ∃ n, s.has n := by
  rw [← length_members] at h
  obtain ⟨n, hn⟩ := List.exists_mem_of_length_pos h
  exact ⟨n, (mem_members s n).mp hn⟩

theorem has_block (k n : Nat) : (block k).has n ↔ n + 1 < 2 ^ k := by
  induction k generalizing n with
  | zero => simp [block]
  | succ k ih =>
    have := Nat.two_pow_pos k
    rw [block]
    rcases digit_cases n with rfl | ⟨j, rfl⟩ | ⟨j, rfl⟩
    · simp
    · rw [has_odd, ih]
      omega
    · rw [has_even, ih]
      omega

theorem card_block (k : Nat) : (block k).card + 1 = 2 ^ k := by
  induction k <;> grind [block, card]

theorem within_block {s : DigitSet} {k : Nat} (h : s.levels ≤ k) : Within s (block k) := by
  intro n hn
  induction s generalizing k n with
  | none => simp at hn
  | node z o e iho ihe =>
    rw [levels] at h
    cases k with
    | zero => omega
    | succ k => grind [has, block]

theorem has_bound {s : DigitSet} {n : Nat} (h : s.has n) : n + 1 < 2 ^ s.levels := by
  rw [← has_block]
  exact within_block (Nat.le_refl _) n h

theorem exists_absent (s : DigitSet) : ∃ n, ¬s.has n := by
  refine ⟨2 ^ s.levels, fun h => ?_⟩
  have := has_bound h
  omega

theorem has_put (s : DigitSet) (n m : Nat) : (s.put n).has m ↔ s.has m ∨ m = n := by
  simp [put, has_join, has_single]

theorem has_drop (s : DigitSet) (n m : Nat) : (s.drop n).has m ↔ s.has m ∧ m ≠ n := by
  rw [drop, has_without]
  grind [has_single]

theorem put_put (s : DigitSet) (n : Nat) : (s.put n).put n = s.put n := by
  unfold put
  rw [join_regroup, join_self]

theorem put_swap (s : DigitSet) (m n : Nat) : (s.put m).put n = (s.put n).put m := by
  simp only [put, join_regroup]
  rw [join_symm (single m)]

theorem card_put_new {s : DigitSet} {n : Nat} (h : ¬s.has n) : (s.put n).card = s.card + 1 := by
  have hv : (s.meet (single n)).card = 0 := by
    rw [← vacant_iff_card, vacant_iff]
    grind [has_meet, has_single]
  have := card_join_meet s (single n)
  rwa [hv, card_single] at this

theorem has_putAll (s : DigitSet) (l : List Nat) (n : Nat) :
    (s.putAll l).has n ↔ s.has n ∨ n ∈ l := by
  unfold putAll
  induction l generalizing s <;> grind [has_put]

theorem putAll_perm {l m : List Nat} (h : l.Perm m) (s : DigitSet) : s.putAll l = s.putAll m := by
  induction h generalizing s with
  | nil => rfl
  | cons x _ ih => exact ih (s.put x)
  | swap x y l => simp [putAll, put_swap s x y]
  | trans _ _ ih₁ ih₂ => rw [ih₁, ih₂]

theorem card_putAll {l : List Nat} {s : DigitSet} (hl : l.Nodup) (h : ∀ n ∈ l, ¬s.has n) :
    (s.putAll l).card = s.card + l.length := by
  induction l generalizing s with
  | nil => rfl
  | cons n l ih =>
    show ((s.put n).putAll l).card = _
    rw [ih, card_put_new] <;> grind [has_put]

theorem Within.trans {s t u : DigitSet} (h₁ : Within s t) (h₂ : Within t u) : Within s u := by
  intro n hn
  exact h₂ n (h₁ n hn)

theorem meet_within_join (s t : DigitSet) : Within (s.meet t) (s.join t) := by
  intro n hn
  simp_all [has_meet, has_join]

theorem within_iff_vacant (s t : DigitSet) : Within s t ↔ (s.without t).vacant := by
  simp [Within, vacant_iff, has_without]

theorem join_within {s t u : DigitSet} : Within (s.join t) u ↔ Within s u ∧ Within t u := by
  unfold Within
  grind [has_join]

theorem single_within {s : DigitSet} {n : Nat} : Within (single n) s ↔ s.has n := by
  constructor
  · intro h
    apply h
    rw [has_single]
  · intro h m hm
    rwa [(has_single n m).mp hm]

theorem Within.put_mono {s t : DigitSet} (h : Within s t) (n : Nat) :
    Within (s.put n) (t.put n) := by
  intro m hm
  rw [has_put] at hm ⊢
  exact hm.imp_left (h m)

theorem drop_put_within (s : DigitSet) (n : Nat) : Within ((s.put n).drop n) s := by
  intro m
  grind [has_drop, has_put]

theorem Within.members_subset {s t : DigitSet} (h : Within s t) : s.members ⊆ t.members := by
  intro n
  simpa [mem_members] using h n

end DigitSet

/-! Imperative `for` loops over lists, arrays and vectors, each equal to a functional definition. -/

def sumSquares (l : List Nat) : Nat := Id.run do
  let mut s := 0
  for x in l do
    s := s + x * x
  return s

def doubled {α : Type} (xs : Array α) : Array α := Id.run do
  let mut out := #[]
  for x in xs do
    out := (out.push x).push x
  return out

def tallest {n : Nat} (v : Vector Nat n) : Nat := Id.run do
  let mut best := 0
  for x in v do
    best := max best x
  return best

def fillStep (cap x s : Nat) : ForInStep Nat := if s + x ≤ cap then .yield (s + x) else .done s

def loop {α σ : Type} (step : α → σ → ForInStep σ) : List α → σ → σ
  | [], s => s
  | a :: l, s =>
    match step a s with
    | .done t => t
    | .yield t => loop step l t

def load (cap : Nat) (l : List Nat) : Nat := Id.run (forIn l 0 fun x s => pure (fillStep cap x s))

def spotStep {α : Type} (p : α → Bool) (a : α) (k : Nat) : ForInStep Nat :=
  if p a then .done k else .yield (k + 1)

def announce {m : Type → Type} [Monad m] {α : Type} (say : α → m Unit) (l : List α) : m Nat := do
  let mut k := 0
  for a in l do
    say a
    k := k + 1
  return k

section

variable {α β σ : Type} {n : Nat}

theorem sumSquares_foldl (l : List Nat) : sumSquares l = l.foldl (fun s x => s + x * x) 0 := by
  simp [sumSquares]

theorem foldl_squares (l : List Nat) (s : Nat) :
    l.foldl (fun s x => s + x * x) s = s + (l.map fun x => x * x).sum := by
  induction l generalizing s <;> grind

theorem sumSquares_spec (l : List Nat) : sumSquares l = (l.map fun x => x * x).sum := by
  rw [sumSquares_foldl, foldl_squares, Nat.zero_add]

theorem sumSquares_cons (x : Nat) (l : List Nat) : sumSquares (x :: l) = x * x + sumSquares l := by
  simp [sumSquares_spec]

theorem sumSquares_append (l r : List Nat) : sumSquares (l ++ r) = sumSquares l + sumSquares r := by
  simp [sumSquares_spec]

theorem sum_le_sumSquares (l : List Nat) : l.sum ≤ sumSquares l := by
  induction l with
  | nil => simp
  | cons x l ih =>
    have := Nat.le_mul_self x
    rw [sumSquares_cons, List.sum_cons]
    omega

theorem sumSquares_scale (c : Nat) (l : List Nat) :
    sumSquares (l.map (c * ·)) = c * c * sumSquares l := by
  induction l with
  | nil => rfl
  | cons x l ih =>
    simp only [List.map_cons, sumSquares_cons, ih]
    grind

theorem sumSquares_sublist {l r : List Nat} (h : l.Sublist r) : sumSquares l ≤ sumSquares r := by
  induction h <;> grind [sumSquares_cons]

theorem doubled_foldl (xs : Array α) :
    doubled xs = xs.toList.foldl (fun out x => (out.push x).push x) #[] := by
  simp [doubled]

theorem toList_doubled (xs : Array α) :
    (doubled xs).toList = xs.toList.flatMap fun x => [x, x] := by
  suffices h : ∀ (l : List α) (out : Array α),
      (l.foldl (fun out x => (out.push x).push x) out).toList =
        out.toList ++ l.flatMap fun x => [x, x] by
    rw [doubled_foldl, h]
    rfl
  intro l out
  induction l generalizing out <;> simp_all

theorem doubled_append (xs ys : Array α) : doubled (xs ++ ys) = doubled xs ++ doubled ys := by
  apply Array.ext'
  simp only [toList_doubled, Array.toList_append, List.flatMap_append]

theorem size_doubled (xs : Array α) : (doubled xs).size = 2 * xs.size := by
  rcases xs with ⟨l⟩
  rw [← Array.length_toList, toList_doubled]
  induction l <;> grind

theorem mem_doubled (xs : Array α) (a : α) : a ∈ doubled xs ↔ a ∈ xs := by
  rw [← Array.mem_toList_iff, toList_doubled]
  simp

theorem map_doubled (f : α → β) (xs : Array α) : (doubled xs).map f = doubled (xs.map f) := by
  rw [← Array.toList_inj]
  simp only [Array.toList_map, toList_doubled]
  simp [List.map_flatMap, List.flatMap_map]

theorem doubled_eq_empty (xs : Array α) : doubled xs = #[] ↔ xs = #[] := by
  rw [← Array.size_eq_zero_iff, ← Array.size_eq_zero_iff, size_doubled]
  omega

theorem tallest_toList (v : Vector Nat n) : tallest v = v.toList.foldl max 0 := by
  rcases v with ⟨⟨l⟩, rfl⟩
  simp [tallest]

theorem tallest_push (v : Vector Nat n) (x : Nat) : tallest (v.push x) = max (tallest v) x := by
  simp only [tallest_toList, Vector.toList_push]
  simp only [List.foldl_append, List.foldl_cons, List.foldl_nil]

theorem running_max_le (l : List Nat) (s c : Nat) : l.foldl max s ≤ c ↔ s ≤ c ∧ ∀ x ∈ l, x ≤ c := by
  induction l generalizing s with
  | nil => simp
  | cons x l ih =>
    rw [List.foldl_cons, ih]
    grind

theorem tallest_le_iff (v : Vector Nat n) (c : Nat) : tallest v ≤ c ↔ ∀ x ∈ v, x ≤ c := by
  rw [tallest_toList, running_max_le]
  simp

theorem le_tallest {v : Vector Nat n} {x : Nat} (h : x ∈ v) : x ≤ tallest v := by
  have := (tallest_le_iff v (tallest v)).mp (Nat.le_refl _)
  exact this x h

theorem tallest_reverse (v : Vector Nat n) : tallest v.reverse = tallest v := by
  apply Nat.le_antisymm <;> rw [tallest_le_iff] <;> intro x hx <;> apply le_tallest <;> simp_all

theorem tallest_set_le (v : Vector Nat n) (i x : Nat) (h : i < n) :
    tallest (v.set i x) ≤ max (tallest v) x := by
  rw [tallest_le_iff]
  intro y hy
  rcases Vector.mem_or_eq_of_mem_set hy with hm | rfl
  · have := le_tallest hm
    omega
  · omega

theorem forIn_eq_loop {m : Type → Type} [Monad m] [LawfulMonad m] (step : α → σ → ForInStep σ)
    (l : List α) (s : σ) :
    forIn (m := m) l s (fun a s => pure (step a s)) = pure (loop step l s) := by
  induction l generalizing s with
  | nil => rfl
  | cons a l ih =>
    rw [List.forIn_cons, pure_bind, loop]
    cases step a s <;> simp [ih]

theorem forIn_array_eq_loop {m : Type → Type} [Monad m] [LawfulMonad m]
    (step : α → σ → ForInStep σ) (xs : Array α) (s : σ) :
    forIn (m := m) xs s (fun a s => pure (step a s)) = pure (loop step xs.toList s) := by
  rcases xs with ⟨l⟩
  simp [forIn_eq_loop]

theorem forIn_vector_eq_loop {m : Type → Type} [Monad m] [LawfulMonad m]
    (step : α → σ → ForInStep σ) (v : Vector α n) (s : σ) :
    forIn (m := m) v s (fun a s => pure (step a s)) = pure (loop step v.toList s) := by
  rcases v with ⟨xs, rfl⟩
  simp [forIn_array_eq_loop]

theorem loop_yield (f : σ → α → σ) (l : List α) (s : σ) :
    loop (fun a s => .yield (f s a)) l s = l.foldl f s := by
  induction l generalizing s <;> simp_all [loop]

theorem loop_map (step : β → σ → ForInStep σ) (f : α → β) (l : List α) (s : σ) :
    loop step (l.map f) s = loop (fun a => step (f a)) l s := by
  induction l generalizing s with
  | nil => rfl
  | cons a l ih =>
    simp only [List.map_cons, loop]
    split <;> simp [ih]

theorem loop_continue (step : α → σ → ForInStep σ) (p : α → Bool) (l : List α) (s : σ) :
    loop (fun a s => if p a then step a s else .yield s) l s = loop step (l.filter p) s := by
  induction l generalizing s with
  | nil => rfl
  | cons a l ih => by_cases h : p a <;> simp [loop, h, ih]

theorem loop_invariant {step : α → σ → ForInStep σ} (P : σ → Prop)
    (h : ∀ a s, P s → P (step a s).value) (l : List α) {s : σ} (hs : P s) : P (loop step l s) := by
  induction l generalizing s with
  | nil => exact hs
  | cons a l ih =>
    specialize h a s hs
    rw [loop]
    split <;> simp_all [ForInStep.value]

theorem loop_break (p : α → Bool) (f : σ → α → σ) (l : List α) (s : σ) :
    loop (fun a s => if p a then .yield (f s a) else .done s) l s = (l.takeWhile p).foldl f s := by
  induction l generalizing s with
  | nil => rfl
  | cons a l ih => cases h : p a <;> simp [loop, h, ih]

theorem load_eq_loop (cap : Nat) (l : List Nat) : load cap l = loop (fillStep cap) l 0 := by
  simp [load, forIn_eq_loop]

theorem loop_fill_cons (cap x s : Nat) (l : List Nat) :
    loop (fillStep cap) (x :: l) s = if s + x ≤ cap then loop (fillStep cap) l (s + x) else s := by
  grind [loop, fillStep]

theorem load_le_cap (cap : Nat) (l : List Nat) : load cap l ≤ cap := by
  rw [load_eq_loop]
  refine loop_invariant (· ≤ cap) ?_ l (Nat.zero_le _)
  intro x s hs
  unfold fillStep
  split <;> assumption

theorem fill_grows (cap s : Nat) (l : List Nat) : s ≤ loop (fillStep cap) l s := by
  induction l generalizing s with
  | nil => simp [loop]
  | cons x l ih =>
    have := ih (s + x)
    rw [loop_fill_cons]
    split <;> omega

theorem fill_is_prefix (cap s : Nat) (l : List Nat) :
    ∃ k, loop (fillStep cap) l s = s + (l.take k).sum := by
  induction l generalizing s with
  | nil => exact ⟨0, rfl⟩
  | cons x l ih =>
    rw [loop_fill_cons]
    split
    · obtain ⟨k, hk⟩ := ih (s + x)
      refine ⟨k + 1, ?_⟩
      simp [hk, Nat.add_assoc]
    · exact ⟨0, rfl⟩

theorem fill_everything {cap s : Nat} {l : List Nat} (h : s + l.sum ≤ cap) :
    loop (fillStep cap) l s = s + l.sum := by
  induction l generalizing s with
  | nil => rfl
  | cons x l ih =>
    have := @ih (s + x)
    grind [loop_fill_cons]

theorem load_eq_sum_iff (cap : Nat) (l : List Nat) : load cap l = l.sum ↔ l.sum ≤ cap := by
  constructor
  · intro h
    rw [← h]
    apply load_le_cap
  · intro h
    rw [load_eq_loop, fill_everything] <;> omega

theorem fill_mono {c d : Nat} (h : c ≤ d) (s : Nat) (l : List Nat) :
    loop (fillStep c) l s ≤ loop (fillStep d) l s := by
  induction l generalizing s with
  | nil => simp [loop]
  | cons x l ih =>
    have := fill_grows d (s + x) l
    specialize ih (s + x)
    grind [loop_fill_cons]

theorem loop_spot (p : α → Bool) (l : List α) (k : Nat) :
    loop (spotStep p) l k = k + l.findIdx p := by
  induction l generalizing k with
  | nil => rfl
  | cons a l ih =>
    cases h : p a
    · simp [loop, spotStep, h, ih, List.findIdx_cons]
      omega
    · simp [loop, spotStep, h, List.findIdx_cons]

theorem loop_spot_lt {p : α → Bool} {l : List α} {a : α} (ha : a ∈ l) (hp : p a) :
    loop (spotStep p) l 0 < l.length := by
  rw [loop_spot, Nat.zero_add]
  exact List.findIdx_lt_length_of_exists ⟨a, ha, hp⟩

variable {m : Type → Type} [Monad m] [LawfulMonad m]

theorem announce_foldlM (say : α → m Unit) (l : List α) :
    announce say l = l.foldlM (fun k a => (fun _ => k + 1) <$> say a) 0 := by
  simp [announce]

theorem foldlM_counting (say : α → m Unit) (l : List α) (k : Nat) :
    l.foldlM (fun k a => (fun _ => k + 1) <$> say a) k =
      (fun _ => k + l.length) <$> forM l say := by
  induction l generalizing k with
  | nil => simp
  | cons a l ih => simp [ih, Nat.add_assoc, Nat.add_comm 1]

theorem announce_spec (say : α → m Unit) (l : List α) :
    announce say l = (fun _ => l.length) <$> forM l say := by
  rw [announce_foldlM, foldlM_counting]
  simp

theorem announce_map (say : β → m Unit) (f : α → β) (l : List α) :
    announce say (l.map f) = announce (fun a => say (f a)) l := by
  simp [announce_spec]

theorem announce_silent (l : List α) : announce (m := m) (fun _ => pure ()) l = pure l.length := by
  rw [announce_spec]
  have h : forM (m := m) l (fun _ => pure ()) = pure () := by induction l <;> simp_all
  simp [h]

end

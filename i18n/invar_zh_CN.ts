<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Tr</name>
    <message>
        <source>See “invar --help”.</source>
        <translation>请参阅“invar --help”。</translation>
    </message>
    <message>
        <source>--%1 takes a whole number above zero, and not “%2”.</source>
        <translation>--%1 需要大于零的整数，而不是“%2”。</translation>
    </message>
    <message>
        <source>“%1” is not a rule. The rules are: %2.</source>
        <translation>“%1”不是规则。可用的规则有：%2。</translation>
    </message>
    <message>
        <source>--methods takes a regular expression: %1 at character %2.</source>
        <translation>--methods 需要正则表达式：第 %2 个字符处 %1。</translation>
    </message>
    <message>
        <source>infer takes one or more .decls and .dtrace files.</source>
        <translation>infer 需要一个或多个 .decls 和 .dtrace 文件。</translation>
    </message>
    <message>
        <source>--worktree reviews uncommitted work against HEAD, and takes no revision.</source>
        <translation>--worktree 将未提交的更改与 HEAD 比较，不接受修订版本。</translation>
    </message>
    <message>
        <source>“%1” is one argument too many. Write a range as OLD..NEW.</source>
        <translation>“%1”是多余的参数。范围请写成 OLD..NEW。</translation>
    </message>
    <message>
        <source>--format takes one of %1, and not “%2”.</source>
        <translation>--format 须为 %1 之一，而不是“%2”。</translation>
    </message>
    <message>
        <source>--format takes text or json, and not “%1”.</source>
        <translation>--format 须为 text 或 json，而不是“%1”。</translation>
    </message>
    <message>
        <source>No temporary folder can be created: %1.</source>
        <translation>无法创建临时文件夹：%1。</translation>
    </message>
    <message>
        <source>Point TMPDIR at a writable folder.</source>
        <translation>请将 TMPDIR 设为可写的文件夹。</translation>
    </message>
    <message>
        <source>Trust this repository from now on?</source>
        <translation>今后信任此仓库吗？</translation>
    </message>
    <message>
        <source>This repository is not trusted yet. %1</source>
        <translation>此仓库尚未受信任。%1</translation>
    </message>
    <message>
        <source>To allow that for one call, add --trust.</source>
        <translation>若仅允许本次运行，请加上 --trust。</translation>
    </message>
    <message>
        <source>A saved review is not text.</source>
        <translation>已保存的审查不是文本。</translation>
    </message>
    <message>
        <source>Name a file with --output.</source>
        <translation>请用 --output 指定文件。</translation>
    </message>
    <message numerus="yes">
        <source>%n sample(s)</source>
        <translation>
            <numerusform>%n 个样本</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 cannot be started: %2.</source>
        <translation>无法启动 %1：%2。</translation>
    </message>
    <message>
        <source>“invar analyze” prints the review instead.</source>
        <translation>可改用“invar analyze”输出审查结果。</translation>
    </message>
    <message>
        <source>There is no display to open the workbench on.</source>
        <translation>没有可用于打开工作台的显示器。</translation>
    </message>
    <message>
        <source>The demo repository is in %1
</source>
        <translation>演示仓库位于 %1
</translation>
    </message>
    <message>
        <source>Cancelled.
</source>
        <translation>已取消。
</translation>
    </message>
    <message>
        <source>The output cannot be written: %1.</source>
        <translation>无法写入输出：%1。</translation>
    </message>
    <message>
        <source>Check the free disk space.</source>
        <translation>请检查可用磁盘空间。</translation>
    </message>
    <message>
        <source> %1 s  </source>
        <translation> %1 秒  </translation>
    </message>
    <message numerus="yes">
        <source>%n test(s) run</source>
        <translation>
            <numerusform>已运行 %n 个测试</numerusform>
        </translation>
    </message>
    <message>
        <source>No editor was found.</source>
        <translation>未找到编辑器。</translation>
    </message>
    <message>
        <source>“%1” cannot be started.</source>
        <translation>无法启动“%1”。</translation>
    </message>
    <message>
        <source>Name your editor&apos;s command in the settings.</source>
        <translation>请在设置中填写编辑器的命令。</translation>
    </message>
    <message>
        <source>This program only opens reviews.</source>
        <translation>此程序只用于打开审查。</translation>
    </message>
    <message>
        <source>Your latest notes could not be saved. You can export them before you close.</source>
        <translation>最新的批注未能保存。关闭前可以先将其导出。</translation>
    </message>
    <message>
        <source>Open repository</source>
        <translation>打开仓库</translation>
    </message>
    <message>
        <source>Open saved review</source>
        <translation>打开已保存的审查</translation>
    </message>
    <message>
        <source>Saved review</source>
        <translation>已保存的审查</translation>
    </message>
    <message>
        <source>About Invar</source>
        <translation>关于 Invar</translation>
    </message>
    <message>
        <source>Free software under the GPL, version 3. The German and Chinese texts are model-translated.</source>
        <translation>依据 GPL 第 3 版发布的自由软件。德文和中文文本由语言模型翻译。</translation>
    </message>
    <message>
        <source>Do you trust this repository?</source>
        <translation>是否信任此仓库？</translation>
    </message>
    <message>
        <source>Trust and analyse</source>
        <translation>信任并分析</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Reading the commit</source>
        <translation>正在读取提交</translation>
    </message>
    <message>
        <source>The analysis was cancelled.</source>
        <translation>分析已取消。</translation>
    </message>
    <message>
        <source>What had finished is kept for the next time.</source>
        <translation>已完成的部分会保留到下次使用。</translation>
    </message>
    <message>
        <source>Analyse again</source>
        <translation>重新分析</translation>
    </message>
    <message>
        <source>%1 at line %2</source>
        <translation>%1 第 %2 行</translation>
    </message>
    <message>
        <source>%1: always %2</source>
        <translation>%1：总是 %2</translation>
    </message>
    <message>
        <source>%1 returned %2 in every test; add one in which it returns %3.</source>
        <translation>%1 在所有测试中都返回 %2；请添加一个返回 %3 的测试。</translation>
    </message>
    <message>
        <source>%1: another result</source>
        <translation>%1：结果不同</translation>
    </message>
    <message>
        <source>%1: another state</source>
        <translation>%1：状态不同</translation>
    </message>
    <message>
        <source>%1: prints something else</source>
        <translation>%1：输出不同</translation>
    </message>
    <message>
        <source>%1: another exception</source>
        <translation>%1：异常不同</translation>
    </message>
    <message>
        <source>%1: now throws</source>
        <translation>%1：现在会抛出异常</translation>
    </message>
    <message>
        <source>%1: no longer throws</source>
        <translation>%1：不再抛出异常</translation>
    </message>
    <message>
        <source>%1: %2 became %3</source>
        <translation>%1：%2 变为 %3</translation>
    </message>
    <message>
        <source>threw %1</source>
        <translation>原先抛出 %1</translation>
    </message>
    <message>
        <source>gave %1</source>
        <translation>原先返回 %1</translation>
    </message>
    <message>
        <source>throws %1</source>
        <translation>抛出 %1</translation>
    </message>
    <message>
        <source>gives %1</source>
        <translation>返回 %1</translation>
    </message>
    <message>
        <source>%1 %2, and now %3.</source>
        <translation>%1 %2，现在%3。</translation>
    </message>
    <message>
        <source>%1 printed %3 to %2, and now prints %4.</source>
        <translation>%1 原先向 %2 输出 %3，现在输出 %4。</translation>
    </message>
    <message>
        <source>After %1, %2 was %3, and is now %4.</source>
        <translation>调用 %1 之后，%2 原为 %3，现为 %4。</translation>
    </message>
    <message>
        <source>For %1, %2 was %3, and is now %4.</source>
        <translation>对于 %1，%2 原为 %3，现为 %4。</translation>
    </message>
    <message>
        <source>%1: equal, with other hash codes</source>
        <translation>%1：相等但哈希码不同</translation>
    </message>
    <message>
        <source>%1 equals %2, but their hash codes are %3 and %4; add a test that equal objects have equal ones.</source>
        <translation>%1 等于 %2，但二者的哈希码为 %3 和 %4；请添加测试，确保相等的对象哈希码相同。</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1（作用于 %2）</translation>
    </message>
    <message>
        <source>%1: never runs</source>
        <translation>%1：从未运行</translation>
    </message>
    <message>
        <source>No test runs %1; add one that calls it.</source>
        <translation>没有测试运行 %1；请添加一个调用它的测试。</translation>
    </message>
    <message>
        <source>%1: only one input</source>
        <translation>%1：只有一种输入</translation>
    </message>
    <message>
        <source>The tests only ever call %1, with the same values; add one with others.</source>
        <translation>测试只以相同的值调用 %1；请添加使用其他值的测试。</translation>
    </message>
    <message>
        <source>%1 at line %2: only one input</source>
        <translation>%1 第 %2 行：只有一种输入</translation>
    </message>
    <message>
        <source>The changed return at line %1 is reached only by %2; add tests that get there with other values.</source>
        <translation>第 %1 行已更改的 return 只有 %2 能到达；请添加以其他值到达此处的测试。</translation>
    </message>
    <message>
        <source>%1 no longer passes</source>
        <translation>%1 不再通过</translation>
    </message>
    <message>
        <source>%1 now passes</source>
        <translation>%1 现在通过</translation>
    </message>
    <message>
        <source>%1 (as it was)</source>
        <translation>%1（旧版本）</translation>
    </message>
    <message>
        <source>%1 ends otherwise</source>
        <translation>%1 的结局不同</translation>
    </message>
    <message>
        <source>%1 %2: %3</source>
        <translation>%1 %2：%3</translation>
    </message>
    <message>
        <source>No test reaches the exits of %1 at lines %2; add one for each.</source>
        <translation>没有测试到达 %1 位于第 %2 行的出口；请各添加一个。</translation>
    </message>
    <message>
        <source>No test reaches the throw of %1 at line %2; add one that provokes it.</source>
        <translation>没有测试到达 %1 第 %2 行的 throw；请添加一个触发它的测试。</translation>
    </message>
    <message>
        <source>No test reaches the return of %1 at line %2; add one that leaves there.</source>
        <translation>没有测试到达 %1 第 %2 行的 return；请添加一个从此处返回的测试。</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n exit(s) never reached</source>
        <translation>
            <numerusform>%1：%n 个出口从未到达</numerusform>
        </translation>
    </message>
    <message>
        <source>left as it was</source>
        <translation>保持不变</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>a normal return</source>
        <translation>正常返回</translation>
    </message>
    <message>
        <source>%1 (size %2, digest %3)</source>
        <translation>%1（大小 %2，摘要 %3）</translation>
    </message>
    <message>
        <source>A git operation failed: %1.</source>
        <translation>git 操作失败：%1。</translation>
    </message>
    <message>
        <source>Check the repository with “git fsck”, and check that the disk is not full.</source>
        <translation>请用“git fsck”检查仓库，并确认磁盘未满。</translation>
    </message>
    <message>
        <source>The folder %1 does not exist.</source>
        <translation>文件夹 %1 不存在。</translation>
    </message>
    <message>
        <source>Name the folder of a git repository.</source>
        <translation>请指定 git 仓库所在的文件夹。</translation>
    </message>
    <message>
        <source>%1 is not in a git repository.</source>
        <translation>%1 不在 git 仓库中。</translation>
    </message>
    <message>
        <source>Run Invar inside a repository, or name one with -C. “invar demo” creates one to try.</source>
        <translation>请在仓库内运行 Invar，或用 -C 指定仓库。“invar demo”可创建一个供试用。</translation>
    </message>
    <message>
        <source>The repository at %1 belongs to another user.</source>
        <translation>位于 %1 的仓库属于其他用户。</translation>
    </message>
    <message>
        <source>The repository at %1 cannot be opened: %2.</source>
        <translation>无法打开位于 %1 的仓库：%2。</translation>
    </message>
    <message>
        <source>Review a plain, full clone of it.</source>
        <translation>请审查它的普通完整克隆。</translation>
    </message>
    <message>
        <source>The repository has no commits yet.</source>
        <translation>仓库中还没有提交。</translation>
    </message>
    <message>
        <source>Commit something first.</source>
        <translation>请先进行提交。</translation>
    </message>
    <message>
        <source>The revision “%1” is ambiguous.</source>
        <translation>修订版本“%1”有歧义。</translation>
    </message>
    <message>
        <source>Give more digits of the commit&apos;s id.</source>
        <translation>请给出提交 ID 的更多位。</translation>
    </message>
    <message>
        <source>The revision “%1” is unknown in this repository.</source>
        <translation>此仓库中没有修订版本“%1”。</translation>
    </message>
    <message>
        <source>Check it with “git log”, or get it with “git fetch”.</source>
        <translation>请用“git log”核对，或用“git fetch”获取。</translation>
    </message>
    <message>
        <source>The parent of %1 is missing: this is a shallow clone.</source>
        <translation>缺少 %1 的父提交：这是浅克隆。</translation>
    </message>
    <message>
        <source>Get it with “git fetch --deepen=1”.</source>
        <translation>请用“git fetch --deepen=1”获取。</translation>
    </message>
    <message>
        <source>%1 and %2 have no common ancestor.</source>
        <translation>%1 和 %2 没有共同祖先。</translation>
    </message>
    <message>
        <source>Compare them directly, with two dots.</source>
        <translation>请用两个点直接比较。</translation>
    </message>
    <message>
        <source>“%1” is not a commit.</source>
        <translation>“%1”不是提交。</translation>
    </message>
    <message>
        <source>Name a commit, a branch or a tag.</source>
        <translation>请指定提交、分支或标签。</translation>
    </message>
    <message>
        <source>A bare repository has no uncommitted work.</source>
        <translation>裸仓库没有未提交的更改。</translation>
    </message>
    <message>
        <source>Name a commit instead of --worktree.</source>
        <translation>请指定提交，而不要用 --worktree。</translation>
    </message>
    <message>
        <source>Uncommitted work</source>
        <translation>未提交的更改</translation>
    </message>
    <message>
        <source>“%1” does not work on this kind of value.</source>
        <translation>“%1”不适用于此类值。</translation>
    </message>
    <message>
        <source>A list needs one or more values of the same kind.</source>
        <translation>列表需要一个或多个同类的值。</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>整数</translation>
    </message>
    <message>
        <source>a text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>a whole array or collection</source>
        <translation>完整的数组或集合</translation>
    </message>
    <message>
        <source>something that is true or false</source>
        <translation>可判断真假的内容</translation>
    </message>
    <message>
        <source>An operator, such as == or &amp;&amp;, is missing before this.</source>
        <translation>此处之前缺少 == 或 &amp;&amp; 等运算符。</translation>
    </message>
    <message>
        <source>The name of a field is missing.</source>
        <translation>缺少字段名。</translation>
    </message>
    <message>
        <source>A value is missing here.</source>
        <translation>此处缺少一个值。</translation>
    </message>
    <message>
        <source>This is nested more than %1 deep.</source>
        <translation>嵌套超过了 %1 层。</translation>
    </message>
    <message>
        <source>“%1” is missing here.</source>
        <translation>此处缺少“%1”。</translation>
    </message>
    <message>
        <source>This is a statement, where a value is needed.</source>
        <translation>此处需要值，而这是一个命题。</translation>
    </message>
    <message>
        <source>This needs %1, and “%2” is none.</source>
        <translation>此处需要%1，而“%2”不是。</translation>
    </message>
    <message>
        <source>“%1” and “%2” are different kinds of value.</source>
        <translation>“%1”和“%2”不是同类的值。</translation>
    </message>
    <message>
        <source>%1 takes one value.</source>
        <translation>%1 只接受一个值。</translation>
    </message>
    <message>
        <source>There is no function “%1”. Invar recorded fields, and calls no method.</source>
        <translation>没有函数“%1”。Invar 记录的是字段，不会调用方法。</translation>
    </message>
    <message>
        <source>No value of “%1” was recorded here.</source>
        <translation>此处没有记录“%1”的值。</translation>
    </message>
    <message>
        <source>“%1” has no meaning here.</source>
        <translation>“%1”在此处没有意义。</translation>
    </message>
    <message>
        <source>The closing quote is missing.</source>
        <translation>缺少结束引号。</translation>
    </message>
    <message>
        <source>After a backslash comes n, r, t, u, a quote or a backslash.</source>
        <translation>反斜杠之后应为 n、r、t、u、引号或反斜杠。</translation>
    </message>
    <message>
        <source>This is too long.</source>
        <translation>内容过长。</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1，位于 %2</translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>No file is named like a test class.</source>
        <translation>没有文件按测试类命名。</translation>
    </message>
    <message>
        <source>Invar sees only what tests run. Add JUnit tests.</source>
        <translation>Invar 只能看到测试运行的内容。请添加 JUnit 测试。</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) named like a test class</source>
        <translation>
            <numerusform>%n 个文件按测试类命名</numerusform>
        </translation>
    </message>
    <message>
        <source>JDK</source>
        <translation>JDK</translation>
    </message>
    <message>
        <source>Java probe</source>
        <translation>Java 探针</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>The test class %1 could not be run: %2</source>
        <translation>无法运行测试类 %1：%2</translation>
    </message>
    <message>
        <source>It does not compile.</source>
        <translation>无法编译。</translation>
    </message>
    <message>
        <source>Review a range whose two ends compile, as OLD..NEW, or point JAVA_HOME at the JDK that the project needs.</source>
        <translation>请以 OLD..NEW 审查两端都能编译的范围，或将 JAVA_HOME 指向项目所需的 JDK。</translation>
    </message>
    <message>
        <source>The tests could not be started.</source>
        <translation>无法启动测试。</translation>
    </message>
    <message>
        <source>The test class %1 hung or ended the JVM outside a test, so some of its tests may not have run.</source>
        <translation>测试类 %1 在测试之外挂起或结束了 JVM，其部分测试可能未运行。</translation>
    </message>
    <message>
        <source>The invocations after %1 may not have run.</source>
        <translation>%1 之后的调用可能未运行。</translation>
    </message>
    <message>
        <source>It ran longer than %1 s.</source>
        <translation>运行时间超过 %1 秒。</translation>
    </message>
    <message>
        <source>The JVM ended with status %1.</source>
        <translation>JVM 以状态 %1 结束。</translation>
    </message>
    <message>
        <source>There are tests, but none of them started.</source>
        <translation>存在测试，但没有一个启动。</translation>
    </message>
    <message>
        <source>Install one (on Debian: sudo apt install default-jdk-headless), or point JAVA_HOME at one.</source>
        <translation>请安装 JDK（Debian：sudo apt install default-jdk-headless），或将 JAVA_HOME 指向一个 JDK。</translation>
    </message>
    <message>
        <source>JAVA_HOME is %1, which is no JDK: it lacks bin/javac.</source>
        <translation>JAVA_HOME 为 %1，但它不是 JDK：缺少 bin/javac。</translation>
    </message>
    <message>
        <source>No JDK was found: javac is not on the PATH.</source>
        <translation>未找到 JDK：PATH 中没有 javac。</translation>
    </message>
    <message>
        <source>The JDK at %1 is version %2, and Invar needs a JDK %3 or later.</source>
        <translation>位于 %1 的 JDK 版本为 %2，而 Invar 需要 JDK %3 或更高版本。</translation>
    </message>
    <message>
        <source>A part of Invar is missing: %1.</source>
        <translation>Invar 缺少组件：%1。</translation>
    </message>
    <message>
        <source>“invar doctor” checks the JDK.</source>
        <translation>“invar doctor”可检查 JDK。</translation>
    </message>
    <message>
        <source>The tests of one commit cannot be compiled against the other.</source>
        <translation>一个提交的测试无法针对另一个提交编译。</translation>
    </message>
    <message>
        <source>Its code cannot be parsed.</source>
        <translation>无法解析其代码。</translation>
    </message>
    <message>
        <source>%1 cannot be created.</source>
        <translation>无法创建 %1。</translation>
    </message>
    <message>
        <source>Check the folder&apos;s permissions and the free disk space.</source>
        <translation>请检查文件夹权限和可用磁盘空间。</translation>
    </message>
    <message>
        <source>en</source>
        <extracomment>The name of this translation&apos;s locale, as in the name of its file.</extracomment>
        <translation>zh_CN</translation>
    </message>
    <message numerus="yes">
        <source>Behaviour changed in %n method(s)</source>
        <translation>
            <numerusform>%n 个方法的行为已改变</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Behaviour changed: %n test(s) with another outcome</source>
        <translation>
            <numerusform>行为已改变：%n 个测试的结果不同</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 was %2</source>
        <translation>%1 为 %2</translation>
    </message>
    <message>
        <source>Now stronger. Before, %1 in %2</source>
        <translation>现在更强。此前在 %2 中，%1</translation>
    </message>
    <message>
        <source>Now weaker: %1 in %2</source>
        <translation>现在更弱：在 %2 中，%1</translation>
    </message>
    <message>
        <source>Replaced: %1 in %2</source>
        <translation>已被替换：在 %2 中，%1</translation>
    </message>
    <message>
        <source>passes</source>
        <translation>通过</translation>
    </message>
    <message>
        <source>fails</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>is skipped</source>
        <translation>被跳过</translation>
    </message>
    <message>
        <source>does not compile</source>
        <translation>无法编译</translation>
    </message>
    <message>
        <source>times out</source>
        <translation>超时</translation>
    </message>
    <message>
        <source>crashes</source>
        <translation>崩溃</translation>
    </message>
    <message>
        <source>No test ran the change</source>
        <translation>没有测试运行此更改</translation>
    </message>
    <message>
        <source>New code only</source>
        <translation>仅有新代码</translation>
    </message>
    <message>
        <source>No difference observed</source>
        <translation>未观察到差异</translation>
    </message>
    <message>
        <source>Not analysed</source>
        <translation>未分析</translation>
    </message>
    <message>
        <source>No test notices: each has the same outcome on both sources.</source>
        <translation>没有测试察觉：每个测试在两份源码上的结果都相同。</translation>
    </message>
    <message>
        <source>The same tests got different results from the two sources.</source>
        <translation>相同的测试在两份源码上得到了不同的结果。</translation>
    </message>
    <message>
        <source>Nothing is known about what the changed code does.</source>
        <translation>无从得知已更改代码的行为。</translation>
    </message>
    <message>
        <source>Methods were added, and no existing one was edited.</source>
        <translation>新增了方法，未修改任何现有方法。</translation>
    </message>
    <message>
        <source>The calls that the tests made gave the same results. Other inputs may not.</source>
        <translation>测试所做的调用结果相同。其他输入则未必。</translation>
    </message>
    <message>
        <source>work tree</source>
        <translation>工作区</translation>
    </message>
    <message numerus="yes">
        <source>%n commit(s)</source>
        <translation>
            <numerusform>%n 次提交</numerusform>
        </translation>
    </message>
    <message>
        <source>Commit</source>
        <translation>提交</translation>
    </message>
    <message>
        <source>Source only</source>
        <translation>仅源码</translation>
    </message>
    <message>
        <source>Tests on old</source>
        <translation>测试·旧源码</translation>
    </message>
    <message>
        <source>Tests on new</source>
        <translation>测试·新源码</translation>
    </message>
    <message>
        <source>Each commit with its own tests</source>
        <translation>每次提交各用自己的测试</translation>
    </message>
    <message>
        <source>Same tests, old source against new</source>
        <translation>测试相同，旧源码对比新源码</translation>
    </message>
    <message>
        <source>Old source, old tests against new</source>
        <translation>旧源码，旧测试对比新测试</translation>
    </message>
    <message>
        <source>New source, old tests against new</source>
        <translation>新源码，旧测试对比新测试</translation>
    </message>
    <message>
        <source>old commit</source>
        <translation>旧提交</translation>
    </message>
    <message>
        <source>new commit</source>
        <translation>新提交</translation>
    </message>
    <message>
        <source>old source</source>
        <translation>旧源码</translation>
    </message>
    <message>
        <source>new source</source>
        <translation>新源码</translation>
    </message>
    <message>
        <source>old tests</source>
        <translation>旧测试</translation>
    </message>
    <message>
        <source>new tests</source>
        <translation>新测试</translation>
    </message>
    <message>
        <source>entry</source>
        <translation>入口</translation>
    </message>
    <message>
        <source>object</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>any return</source>
        <translation>任一返回</translation>
    </message>
    <message>
        <source>any throw</source>
        <translation>任一抛出</translation>
    </message>
    <message>
        <source>return at line %1</source>
        <translation>第 %1 行的 return</translation>
    </message>
    <message>
        <source>throw at line %1</source>
        <translation>第 %1 行的 throw</translation>
    </message>
    <message>
        <source>%1 (was %2)</source>
        <translation>%1（原为 %2）</translation>
    </message>
    <message>
        <source>now reached</source>
        <translation>现在可到达</translation>
    </message>
    <message>
        <source>no longer reached</source>
        <translation>不再到达</translation>
    </message>
    <message>
        <source>no longer  %1</source>
        <translation>不再成立  %1</translation>
    </message>
    <message>
        <source>now always  %1</source>
        <translation>现在总有  %1</translation>
    </message>
    <message>
        <source>No longer holds: %1 in %2</source>
        <translation>不再成立：在 %2 中，%1</translation>
    </message>
    <message>
        <source>Now always holds. Before, %1 in %2</source>
        <translation>现在总是成立。此前在 %2 中，%1</translation>
    </message>
    <message>
        <source>No call came here before. Now one does in %1</source>
        <translation>此前没有调用到达这里，现在 %1 中有</translation>
    </message>
    <message>
        <source>No call comes here now. Before, one did in %1</source>
        <translation>现在没有调用到达这里，此前 %1 中有</translation>
    </message>
    <message>
        <source>not edited</source>
        <translation>未修改</translation>
    </message>
    <message numerus="yes">
        <source>not edited; %n call(s) from the edit</source>
        <translation>
            <numerusform>未修改；距修改处 %n 层调用</numerusform>
        </translation>
    </message>
    <message>
        <source>edited</source>
        <translation>已修改</translation>
    </message>
    <message>
        <source>new</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>已删除</translation>
    </message>
    <message>
        <source>renamed</source>
        <translation>已重命名</translation>
    </message>
    <message>
        <source>never ran</source>
        <translation>从未运行</translation>
    </message>
    <message>
        <source>behaviour changed</source>
        <translation>行为已改变</translation>
    </message>
    <message>
        <source>invariants changed</source>
        <translation>不变式已改变</translation>
    </message>
    <message>
        <source>no difference seen</source>
        <translation>未见差异</translation>
    </message>
    <message>
        <source>every changed line ran</source>
        <translation>更改的行均已运行</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n changed line(s) ran; not %2</source>
        <translation>
            <numerusform>更改的 %n 行中运行了 %1 行；未运行：%2</numerusform>
        </translation>
    </message>
    <message>
        <source>Changed lines that it runs: %1</source>
        <translation>它运行的已更改行：%1</translation>
    </message>
    <message>
        <source>renamed from %1</source>
        <translation>由 %1 重命名</translation>
    </message>
    <message>
        <source>%1 · binary or too large to show</source>
        <translation>%1 · 二进制或过大，无法显示</translation>
    </message>
    <message numerus="yes">
        <source>%n test(s)</source>
        <translation>
            <numerusform>%n 个测试</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 on both sources</source>
        <translation>在两份源码上均%1</translation>
    </message>
    <message>
        <source>%1 on the old source, %2 on the new</source>
        <translation>在旧源码上%1，在新源码上%2</translation>
    </message>
    <message>
        <source>The tests loaded %1 from %2, and not from the commit.</source>
        <translation>测试从 %2 而非此提交加载了 %1。</translation>
    </message>
    <message>
        <source>Changed code in another language or project was not traced: %1.</source>
        <translation>未跟踪其他语言或项目中更改的代码：%1。</translation>
    </message>
    <message>
        <source>Only one project of the repository was built. Left out: %1.</source>
        <translation>只构建了仓库中的一个项目。已略去：%1。</translation>
    </message>
    <message>
        <source>Modules that build on neither side were left out, with their tests: %1.</source>
        <translation>两边都无法构建的模块及其测试已略去：%1。</translation>
    </message>
    <message>
        <source>Steps of the build that fail on both sides were left out: %1.</source>
        <translation>两边都失败的构建步骤已略去：%1。</translation>
    </message>
    <message>
        <source>This is a root commit, so there is no old version to compare with.</source>
        <translation>这是根提交，没有可比较的旧版本。</translation>
    </message>
    <message>
        <source>The old side has no code, so there is nothing to compare with.</source>
        <translation>旧的一边没有代码，无从比较。</translation>
    </message>
    <message>
        <source>The tests ran without a sandbox: %1.</source>
        <translation>测试未在沙箱中运行：%1。</translation>
    </message>
    <message>
        <source>Running both suites</source>
        <translation>正在运行两套测试</translation>
    </message>
    <message>
        <source>Recording the tests that reach the change</source>
        <translation>正在记录触及更改的测试</translation>
    </message>
    <message>
        <source>Running changed tests on the other source</source>
        <translation>正在另一份源码上运行已更改的测试</translation>
    </message>
    <message>
        <source>Comparing invariants</source>
        <translation>正在比较不变式</translation>
    </message>
    <message>
        <source>The old side (%1) was not built. %2</source>
        <translation>旧的一边（%1）未能构建。%2</translation>
    </message>
    <message>
        <source>The new side (%1) was not built. %2</source>
        <translation>新的一边（%1）未能构建。%2</translation>
    </message>
    <message>
        <source>Building both commits</source>
        <translation>正在构建两次提交</translation>
    </message>
    <message>
        <source>Confirming the differences</source>
        <translation>正在确认差异</translation>
    </message>
    <message>
        <source>%1 is in use, and is not the demo.</source>
        <translation>%1 已被占用，且不是演示仓库。</translation>
    </message>
    <message>
        <source>Name a new or empty folder.</source>
        <translation>请指定新的或空的文件夹。</translation>
    </message>
    <message>
        <source>%1, trusted</source>
        <translation>%1，已信任</translation>
    </message>
    <message>
        <source>%1, not trusted yet</source>
        <translation>%1，尚未信任</translation>
    </message>
    <message>
        <source>Repository</source>
        <translation>仓库</translation>
    </message>
    <message>
        <source>Sandbox</source>
        <translation>沙箱</translation>
    </message>
    <message>
        <source>bubblewrap works</source>
        <translation>bubblewrap 可用</translation>
    </message>
    <message>
        <source>Tests would run without one: %1.</source>
        <translation>测试将不在沙箱中运行：%1。</translation>
    </message>
    <message>
        <source>Install bubblewrap, and allow unprivileged user namespaces.</source>
        <translation>请安装 bubblewrap，并允许非特权用户命名空间。</translation>
    </message>
    <message>
        <source>Cache</source>
        <translation>缓存</translation>
    </message>
    <message>
        <source>%1 is not a writable folder.</source>
        <translation>%1 不是可写的文件夹。</translation>
    </message>
    <message>
        <source>Choose a writable folder with --cache-dir.</source>
        <translation>请用 --cache-dir 选择可写的文件夹。</translation>
    </message>
    <message>
        <source>Blocking</source>
        <translation>须解决</translation>
    </message>
    <message>
        <source>outdated</source>
        <translation>已过时</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>在 %1 中</translation>
    </message>
    <message>
        <source>new code</source>
        <translation>新代码</translation>
    </message>
    <message numerus="yes">
        <source>%n change(s)</source>
        <translation>
            <numerusform>%n 处变化</numerusform>
        </translation>
    </message>
    <message>
        <source>callers</source>
        <translation>调用方</translation>
    </message>
    <message>
        <source>callees</source>
        <translation>被调用方</translation>
    </message>
    <message>
        <source>just before</source>
        <translation>紧接之前</translation>
    </message>
    <message>
        <source>just after</source>
        <translation>紧接之后</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message numerus="yes">
        <source>… and %n more</source>
        <translation>
            <numerusform>……还有 %n 项</numerusform>
        </translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>批注</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>发现</translation>
    </message>
    <message>
        <source>Methods</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Source diff</source>
        <translation>源码差异</translation>
    </message>
    <message>
        <source>Not seen</source>
        <translation>未覆盖</translation>
    </message>
    <message numerus="yes">
        <source>It shows in %n caller(s) too.</source>
        <translation>
            <numerusform>另有 %n 个调用方也表现出这一点。</numerusform>
        </translation>
    </message>
    <message>
        <source>Invariants</source>
        <translation>不变式</translation>
    </message>
    <message>
        <source>The same call ends differently on the two sources.</source>
        <translation>同一调用在两份源码上的结局不同。</translation>
    </message>
    <message>
        <source>A test passes on one source and fails on the other.</source>
        <translation>某个测试在一份源码上通过，在另一份上失败。</translation>
    </message>
    <message>
        <source>A method now returns null, and did not before.</source>
        <translation>某个方法现在返回 null，而此前不会。</translation>
    </message>
    <message>
        <source>Two equal objects have different hash codes.</source>
        <translation>两个相等的对象哈希码不同。</translation>
    </message>
    <message>
        <source>No test runs a changed method.</source>
        <translation>没有测试运行某个已更改的方法。</translation>
    </message>
    <message>
        <source>No test reaches a return or throw of a changed method.</source>
        <translation>没有测试到达已更改方法的某个 return 或 throw。</translation>
    </message>
    <message>
        <source>A boolean result never varies in the tests.</source>
        <translation>某个布尔结果在测试中从不变化。</translation>
    </message>
    <message>
        <source>A result is false for only one type of input.</source>
        <translation>某个结果仅对一种输入类型为 false。</translation>
    </message>
    <message>
        <source>A method handles null, and no test passes it.</source>
        <translation>某个方法处理 null，但没有测试传入 null。</translation>
    </message>
    <message>
        <source>A changed method is tested with only one input.</source>
        <translation>某个已更改的方法只用一种输入测试过。</translation>
    </message>
    <message>
        <source>A changed return is reached with only one input.</source>
        <translation>某个已更改的 return 只以一种输入到达过。</translation>
    </message>
    <message>
        <source>A reviewer&apos;s note.</source>
        <translation>审查者的批注。</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1 及另外 %n 项</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 was loaded from %2, and not from the commit.</source>
        <translation>%1 从 %2 加载，而非来自此提交。</translation>
    </message>
    <message>
        <source>%1 was not traced: %2.</source>
        <translation>未跟踪 %1：%2。</translation>
    </message>
    <message>
        <source>The project has no tests, so nothing was run. Invar sees only what tests do.</source>
        <translation>项目没有测试，因此未运行任何内容。Invar 只能看到测试所做的事。</translation>
    </message>
    <message>
        <source>Tests that had another outcome when run again were left out: %1.</source>
        <translation>重新运行时结果不同的测试已略去：%1。</translation>
    </message>
    <message>
        <source>The calls of tests that timed out were not seen: %1.</source>
        <translation>未能看到超时测试的调用：%1。</translation>
    </message>
    <message>
        <source>The calls of tests that crashed were not seen: %1.</source>
        <translation>未能看到崩溃测试的调用：%1。</translation>
    </message>
    <message>
        <source>Changed code that ran only outside tests has no recorded values: %1.</source>
        <translation>仅在测试之外运行的已更改代码没有记录值：%1。</translation>
    </message>
    <message>
        <source>Methods that took the place of others, or gave way to them, were not compared with those: %1.</source>
        <translation>取代其他方法或被取代的方法未与对方比较：%1。</translation>
    </message>
    <message>
        <source>No test ran on both sources, so no call was compared.</source>
        <translation>没有测试在两份源码上都运行，因此未比较任何调用。</translation>
    </message>
    <message>
        <source>%1: values that differ from run to run were left out: %2.</source>
        <translation>%1：每次运行都不同的值已略去：%2。</translation>
    </message>
    <message>
        <source>Values that differ from run to run were left out in %1.</source>
        <translation>%1 中每次运行都不同的值已略去。</translation>
    </message>
    <message>
        <source>Calls that did not repeat when their test ran again were left out in %1.</source>
        <translation>%1 中在重新运行测试时未重现的调用已略去。</translation>
    </message>
    <message>
        <source>Some calls were only counted, after many in one test or deep in a recursion, in %1.</source>
        <translation>%1 中的部分调用因单个测试内次数过多或递归过深而只作了计数。</translation>
    </message>
    <message>
        <source>Large or deep values were recorded only in part in %1.</source>
        <translation>%1 中过大或过深的值只记录了一部分。</translation>
    </message>
    <message>
        <source>Arguments or results that cannot be read, such as streams and callbacks, were not compared in %1.</source>
        <translation>%1 中无法读取的参数或结果（如流和回调）未作比较。</translation>
    </message>
    <message>
        <source>Fields that only one commit has, or whose type changed, were not compared: %1.</source>
        <translation>只存在于一次提交中或类型已改变的字段未作比较：%1。</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n possible change(s) could not be checked, because not every call was recorded.</source>
        <translation>
            <numerusform>%1：由于并非所有调用都有记录，%n 处可能的变化无法核实。</numerusform>
        </translation>
    </message>
    <message>
        <source>No method matches “%1”.</source>
        <translation>没有方法与“%1”匹配。</translation>
    </message>
    <message>
        <source>the whole review</source>
        <translation>整个审查</translation>
    </message>
    <message>
        <source>%1 (old)</source>
        <translation>%1（旧）</translation>
    </message>
    <message>
        <source>%1 is from a newer version of Invar, and was left as it is.</source>
        <translation>%1 来自更新版本的 Invar，已保持原样。</translation>
    </message>
    <message>
        <source>Update Invar to read and write notes.</source>
        <translation>请更新 Invar 以读写批注。</translation>
    </message>
    <message>
        <source>The notes in %1 cannot be used: %2.</source>
        <translation>无法使用 %1 中的批注：%2。</translation>
    </message>
    <message>
        <source>Check the folder&apos;s permissions and the free disk space. If the file is damaged, move it away.</source>
        <translation>请检查文件夹权限和可用磁盘空间。如果文件已损坏，请将其移走。</translation>
    </message>
    <message>
        <source>%1 is damaged or incomplete.</source>
        <translation>%1 已损坏或不完整。</translation>
    </message>
    <message>
        <source>Copy or download it again as a binary file, or save the review again.</source>
        <translation>请以二进制方式重新复制或下载，或重新保存审查。</translation>
    </message>
    <message>
        <source>%1 is not a saved review.</source>
        <translation>%1 不是已保存的审查。</translation>
    </message>
    <message>
        <source>“invar analyze --save FILE” writes one.</source>
        <translation>“invar analyze --save FILE”可生成此类文件。</translation>
    </message>
    <message>
        <source>%1 was saved by a newer version of Invar.</source>
        <translation>%1 由更新版本的 Invar 保存。</translation>
    </message>
    <message>
        <source>Update Invar to open it.</source>
        <translation>请更新 Invar 后再打开。</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2.</source>
        <translation>无法读取 %1：%2。</translation>
    </message>
    <message>
        <source>Effects of the source</source>
        <translation>源码的影响</translation>
    </message>
    <message>
        <source>Effects of the tests</source>
        <translation>测试的影响</translation>
    </message>
    <message numerus="yes">
        <source>… and %n more, with --complete</source>
        <translation>
            <numerusform>……还有 %n 项，可用 --complete 查看</numerusform>
        </translation>
    </message>
    <message>
        <source>= still holds: %1</source>
        <translation>= 仍然成立：%1</translation>
    </message>
    <message numerus="yes">
        <source>%n more from this call</source>
        <translation>
            <numerusform>此调用还有 %n 项</numerusform>
        </translation>
    </message>
    <message>
        <source>only one source ran this call</source>
        <translation>只有一份源码运行了此调用</translation>
    </message>
    <message>
        <source>with %1</source>
        <translation>其中 %1</translation>
    </message>
    <message>
        <source>New code</source>
        <translation>新代码</translation>
    </message>
    <message>
        <source>What held in all its calls</source>
        <translation>在其所有调用中成立的性质</translation>
    </message>
    <message>
        <source>Invariants of the new commit</source>
        <translation>新提交的不变式</translation>
    </message>
    <message>
        <source>Edited methods</source>
        <translation>已修改的方法</translation>
    </message>
    <message>
        <source>The files hold no samples, so there is nothing to infer.</source>
        <translation>文件中没有样本，无从推断。</translation>
    </message>
    <message>
        <source>%1 is damaged, or from a newer version of Invar.</source>
        <translation>%1 已损坏，或来自更新版本的 Invar。</translation>
    </message>
    <message>
        <source>Update Invar, or delete the file to be asked again.</source>
        <translation>请更新 Invar，或删除该文件以便重新询问。</translation>
    </message>
    <message>
        <source>The tests run in a sandbox, without network.</source>
        <translation>测试在无网络的沙箱中运行。</translation>
    </message>
    <message>
        <source>So do the tests, because there is no sandbox (%1).</source>
        <translation>由于没有沙箱（%1），测试也是如此。</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2.</source>
        <translation>无法写入 %1：%2。</translation>
    </message>
    <message>
        <source>the folder cannot be created</source>
        <translation>无法创建文件夹</translation>
    </message>
    <message>
        <source>%1 is damaged.</source>
        <translation>%1 已损坏。</translation>
    </message>
    <message>
        <source>bubblewrap is not installed</source>
        <translation>未安装 bubblewrap</translation>
    </message>
    <message>
        <source>bubblewrap fails: %1</source>
        <translation>bubblewrap 运行失败：%1</translation>
    </message>
    <message>
        <source>the compressed data is damaged</source>
        <translation>压缩数据已损坏</translation>
    </message>
    <message>
        <source>%1 is no rep-type.</source>
        <translation>%1 不是 rep-type。</translation>
    </message>
    <message>
        <source>The variable %1 has no rep-type.</source>
        <translation>变量 %1 没有 rep-type。</translation>
    </message>
    <message>
        <source>A program point may have at most %1 variables.</source>
        <translation>一个程序点最多只能有 %1 个变量。</translation>
    </message>
    <message>
        <source>This is not version 2 of Daikon&apos;s format.</source>
        <translation>这不是 Daikon 格式的第 2 版。</translation>
    </message>
    <message>
        <source>Record the trace again with a current front end.</source>
        <translation>请用较新的前端重新记录跟踪。</translation>
    </message>
    <message>
        <source>Name .decls and .dtrace files, plain or compressed with gzip.</source>
        <translation>请指定 .decls 和 .dtrace 文件，可以是未压缩的或用 gzip 压缩的。</translation>
    </message>
    <message>
        <source>The lines end with CR alone.</source>
        <translation>各行仅以 CR 结尾。</translation>
    </message>
    <message>
        <source>Save the file with LF or CRLF.</source>
        <translation>请以 LF 或 CRLF 保存文件。</translation>
    </message>
    <message>
        <source>%1: The file is cut short. Its whole records were used.</source>
        <translation>%1：文件被截断，已使用其中完整的记录。</translation>
    </message>
    <message>
        <source>Invar reads Daikon&apos;s .decls and .dtrace files, version 2.</source>
        <translation>Invar 读取第 2 版的 Daikon .decls 和 .dtrace 文件。</translation>
    </message>
    <message>
        <source>The line is longer than %1 MB.</source>
        <translation>该行超过 %1 MB。</translation>
    </message>
    <message>
        <source>The file cannot be read further: %1.</source>
        <translation>无法继续读取文件：%1。</translation>
    </message>
    <message>
        <source>The variable %1 should come here, and not %2.</source>
        <translation>此处应为变量 %1，而不是 %2。</translation>
    </message>
    <message>
        <source>A modified bit is 0, 1 or 2, and not %1.</source>
        <translation>修改位应为 0、1 或 2，而不是 %1。</translation>
    </message>
    <message>
        <source>%1 was declared before, with other variables.</source>
        <translation>%1 此前已用其他变量声明过。</translation>
    </message>
    <message>
        <source>%1 is not a declared program point.</source>
        <translation>%1 不是已声明的程序点。</translation>
    </message>
    <message>
        <source>If the declarations are in a .decls file, name that file too.</source>
        <translation>如果声明在 .decls 文件中，请一并指定该文件。</translation>
    </message>
    <message>
        <source>%1 is no value for the variable %2.</source>
        <translation>%1 不是变量 %2 的有效值。</translation>
    </message>
    <message>
        <source>The sample of %1 that ends here has no entry before it.</source>
        <translation>在此结束的 %1 样本之前没有入口记录。</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>Open repository…</source>
        <translation>打开仓库…</translation>
    </message>
    <message>
        <source>Open saved review…</source>
        <translation>打开已保存的审查…</translation>
    </message>
    <message>
        <source>Choose commit…</source>
        <translation>选择提交…</translation>
    </message>
    <message>
        <source>Start page</source>
        <translation>起始页</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>设置…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>转到(&amp;G)</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>后退</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>前进</translation>
    </message>
    <message>
        <source>Go to method</source>
        <translation>转到方法</translation>
    </message>
    <message>
        <source>Filter the outline</source>
        <translation>筛选大纲</translation>
    </message>
    <message>
        <source>Next method</source>
        <translation>下一个方法</translation>
    </message>
    <message>
        <source>Previous method</source>
        <translation>上一个方法</translation>
    </message>
    <message>
        <source>Next change</source>
        <translation>下一处更改</translation>
    </message>
    <message>
        <source>Previous change</source>
        <translation>上一处更改</translation>
    </message>
    <message>
        <source>Next line</source>
        <translation>下一行</translation>
    </message>
    <message>
        <source>Previous line</source>
        <translation>上一行</translation>
    </message>
    <message>
        <source>Find in the file</source>
        <translation>在文件中查找</translation>
    </message>
    <message>
        <source>Find next</source>
        <translation>查找下一个</translation>
    </message>
    <message>
        <source>Find previous</source>
        <translation>查找上一个</translation>
    </message>
    <message>
        <source>Open in editor</source>
        <translation>在编辑器中打开</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>审查(&amp;R)</translation>
    </message>
    <message>
        <source>Write a note</source>
        <translation>写批注</translation>
    </message>
    <message>
        <source>Reviewed</source>
        <translation>已审查</translation>
    </message>
    <message>
        <source>Check a hypothesis</source>
        <translation>检验假设</translation>
    </message>
    <message>
        <source>Only tests that run on both sources</source>
        <translation>只用两份源码上都能运行的测试</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>Unified diff</source>
        <translation>单栏差异</translation>
    </message>
    <message>
        <source>Ignore white space</source>
        <translation>忽略空白</translation>
    </message>
    <message>
        <source>Next pane</source>
        <translation>下一个窗格</translation>
    </message>
    <message>
        <source>Reset the layout</source>
        <translation>重置布局</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>Keys and signs</source>
        <translation>按键与符号</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>调用</translation>
    </message>
    <message>
        <source>Unchanged</source>
        <translation>未变化</translation>
    </message>
    <message>
        <source>Path to a test</source>
        <translation>到测试的路径</translation>
    </message>
    <message>
        <source>Call graph</source>
        <translation>调用图</translation>
    </message>
    <message>
        <source>Callers are above, callees below. Counts are on the old source and on the new.</source>
        <translation>调用方在上，被调用方在下。数字分别对应旧源码和新源码。</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>适应窗口</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>深度</translation>
    </message>
    <message>
        <source>Depth %1</source>
        <translation>深度 %1</translation>
    </message>
    <message>
        <source>Calls appear here once the analysis has ended.</source>
        <translation>分析结束后，调用关系将显示在这里。</translation>
    </message>
    <message>
        <source>Choose a method to see its calls.</source>
        <translation>选择一个方法以查看其调用关系。</translation>
    </message>
    <message>
        <source>Without an analysis there are no calls to show.</source>
        <translation>没有分析结果，无调用可显示。</translation>
    </message>
    <message>
        <source>No chain of calls leads here from a test.</source>
        <translation>没有从测试通向这里的调用链。</translation>
    </message>
    <message>
        <source>Save the call graph</source>
        <translation>保存调用图</translation>
    </message>
    <message>
        <source>Library code makes this call, or the new source has none.</source>
        <translation>此调用由库代码发起，或新源码中已没有它。</translation>
    </message>
    <message>
        <source>Click to see the call at line %1.</source>
        <translation>点击查看第 %1 行的调用。</translation>
    </message>
    <message>
        <source>before</source>
        <translation>之前</translation>
    </message>
    <message>
        <source>after</source>
        <translation>之后</translation>
    </message>
    <message>
        <source>no calls</source>
        <translation>无调用</translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>另外 %n 个</numerusform>
        </translation>
    </message>
    <message>
        <source>click to expand</source>
        <translation>点击展开</translation>
    </message>
    <message numerus="yes">
        <source>%n behave(s) differently</source>
        <translation>
            <numerusform>%n 个行为不同</numerusform>
        </translation>
    </message>
    <message>
        <source>test · %1</source>
        <translation>测试 · %1</translation>
    </message>
    <message>
        <source>test</source>
        <translation>测试</translation>
    </message>
    <message numerus="yes">
        <source>Type parts of a name to search %n method(s)</source>
        <translation>
            <numerusform>输入名称片段，在 %n 个方法中搜索</numerusform>
        </translation>
    </message>
    <message>
        <source>Methods are known once the analysis has ended.</source>
        <translation>分析结束后才能列出方法。</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>没有匹配项。</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Copy all</source>
        <translation>全部复制</translation>
    </message>
    <message>
        <source>To paste into a pull request.</source>
        <translation>可粘贴到拉取请求中。</translation>
    </message>
    <message>
        <source>One page with the diff, for any browser.</source>
        <translation>含差异的单个网页，适用于任何浏览器。</translation>
    </message>
    <message>
        <source>For code scanning and editors.</source>
        <translation>用于代码扫描和编辑器。</translation>
    </message>
    <message>
        <source>A review with comments at their lines.</source>
        <translation>评论位于相应行的审查。</translation>
    </message>
    <message>
        <source>All of it, to open in Invar on any machine.</source>
        <translation>全部内容，可在任何机器上用 Invar 打开。</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>已复制。</translation>
    </message>
    <message>
        <source>The file holds the findings, the changed source, the recorded values and your notes. It opens without the repository or a JDK, and runs nothing.</source>
        <translation>该文件包含各项发现、更改的源码、记录的值和您的批注。打开它无需仓库或 JDK，也不会运行任何代码。</translation>
    </message>
    <message numerus="yes">
        <source>%n note(s)</source>
        <translation>
            <numerusform>%n 条批注</numerusform>
        </translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>已保存为 %1</translation>
    </message>
    <message>
        <source>Signs</source>
        <translation>符号</translation>
    </message>
    <message>
        <source>A difference in behaviour</source>
        <translation>行为上的差异</translation>
    </message>
    <message>
        <source>A gap in the tests</source>
        <translation>测试中的缺口</translation>
    </message>
    <message>
        <source>A method that behaves differently</source>
        <translation>行为不同的方法</translation>
    </message>
    <message>
        <source>A method that never ran</source>
        <translation>从未运行的方法</translation>
    </message>
    <message>
        <source>An invariant that no longer holds</source>
        <translation>不再成立的不变式</translation>
    </message>
    <message>
        <source>An invariant that now holds</source>
        <translation>现在成立的不变式</translation>
    </message>
    <message>
        <source>An invariant that another replaces</source>
        <translation>被另一个取代的不变式</translation>
    </message>
    <message>
        <source>The tests run this line.</source>
        <translation>测试运行了此行。</translation>
    </message>
    <message>
        <source>No test runs this line.</source>
        <translation>没有测试运行此行。</translation>
    </message>
    <message>
        <source>Show the call</source>
        <translation>显示调用处</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>As other text</source>
        <translation>与其他文字相同</translation>
    </message>
    <message>
        <source>If this is empty, Invar looks for a common editor.</source>
        <translation>留空时，Invar 会查找常见的编辑器。</translation>
    </message>
    <message>
        <source>Let no build use the network</source>
        <translation>禁止构建使用网络</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>外观</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Size of code, in points</source>
        <translation>代码字号（磅）</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>编辑器</translation>
    </message>
    <message>
        <source>Seconds that a test may take</source>
        <translation>单个测试的时限（秒）</translation>
    </message>
    <message numerus="yes">
        <source>%n other(s)</source>
        <translation>
            <numerusform>其他 %n 个</numerusform>
        </translation>
    </message>
    <message>
        <source>The same call on both sources.</source>
        <translation>两份源码上的同一调用。</translation>
    </message>
    <message>
        <source>A call on the old source.</source>
        <translation>旧源码上的一次调用。</translation>
    </message>
    <message>
        <source>A call on the new source.</source>
        <translation>新源码上的一次调用。</translation>
    </message>
    <message>
        <source>It %1.</source>
        <translation>它%1。</translation>
    </message>
    <message>
        <source>A call in which the hypothesis fails.</source>
        <translation>假设不成立的一次调用。</translation>
    </message>
    <message numerus="yes">
        <source>It held in %n distinct sample(s), and no recorded call violates it.</source>
        <translation>
            <numerusform>它在 %n 个不同样本中成立，且没有任何已记录的调用违反它。</numerusform>
        </translation>
    </message>
    <message>
        <source>Every change and finding comes with the call that shows it. Choose one to see that call here.</source>
        <translation>每处变化和每项发现都附有体现它的调用。选择一项即可在此查看。</translation>
    </message>
    <message numerus="yes">
        <source>applies to none of %n call(s)</source>
        <translation>
            <numerusform>对 %n 次调用均不适用</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>holds in all %n call(s)</source>
        <translation>
            <numerusform>在全部 %n 次调用中成立</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>fails in %1 of %n call(s)</source>
        <translation>
            <numerusform>在 %n 次调用中有 %1 次不成立</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, and does not apply to %n more</source>
        <translation>
            <numerusform>%1，另有 %n 次不适用</numerusform>
        </translation>
    </message>
    <message>
        <source>The tests that come here (%1):</source>
        <translation>到达此处的测试（%1）：</translation>
    </message>
    <message>
        <source>The tests that support %1 (%2):</source>
        <translation>支持 %1 的测试（%2）：</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>证据</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>取值</translation>
    </message>
    <message>
        <source>Choose a method that the tests call to see those tests.</source>
        <translation>选择一个被测试调用的方法，以查看这些测试。</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>Call stack</source>
        <translation>调用栈</translation>
    </message>
    <message>
        <source>Run this test</source>
        <translation>运行此测试</translation>
    </message>
    <message>
        <source>Click to copy.</source>
        <translation>点击复制。</translation>
    </message>
    <message numerus="yes">
        <source>%n call(s)</source>
        <translation>
            <numerusform>%n 次调用</numerusform>
        </translation>
    </message>
    <message>
        <source>No notes yet. Choose a line, an invariant, a finding or a method, and press c.</source>
        <translation>还没有批注。选择一行、一个不变式、一项发现或一个方法，然后按 c。</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>Second variable</source>
        <translation>第二个变量</translation>
    </message>
    <message>
        <source>number of calls</source>
        <translation>调用次数</translation>
    </message>
    <message>
        <source>against %1</source>
        <translation>对比 %1</translation>
    </message>
    <message>
        <source>Choose a method that the tests call to plot its values.</source>
        <translation>选择一个被测试调用的方法，以绘制其取值。</translation>
    </message>
    <message>
        <source>No call in this mode has a number in both variables.</source>
        <translation>此模式下没有调用的两个变量都是数值。</translation>
    </message>
    <message>
        <source>There are too many points, so only some are shown.</source>
        <translation>点太多，仅显示一部分。</translation>
    </message>
    <message>
        <source>No call in this mode has a value in this variable.</source>
        <translation>此模式下没有调用的该变量有值。</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>class %1 of %2</source>
        <translation>第 %1/%2 个类</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message numerus="yes">
        <source>%n changed method(s) never ran</source>
        <translation>
            <numerusform>%n 个已更改的方法从未运行</numerusform>
        </translation>
    </message>
    <message>
        <source>The tests ran in the sandbox.</source>
        <translation>测试已在沙箱中运行。</translation>
    </message>
    <message>
        <source>The tests ran without a sandbox.</source>
        <translation>测试未在沙箱中运行。</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n method(s) reviewed</source>
        <translation>
            <numerusform>已审查 %1/%n 个方法</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n file(s) reviewed</source>
        <translation>
            <numerusform>已审查 %1/%n 个文件</numerusform>
        </translation>
    </message>
    <message>
        <source>What you wrote is kept in this window, and can be exported.</source>
        <translation>您写下的内容仍保留在此窗口中，可以导出。</translation>
    </message>
    <message>
        <source>Hypothesis</source>
        <translation>假设</translation>
    </message>
    <message>
        <source>Hypothesis (h): return &gt;= 0</source>
        <translation>假设 (h)：return &gt;= 0</translation>
    </message>
    <message>
        <source>When the hypothesis is to hold</source>
        <translation>假设应在何时成立</translation>
    </message>
    <message>
        <source>on exit</source>
        <translation>退出时</translation>
    </message>
    <message>
        <source>on entry</source>
        <translation>进入时</translation>
    </message>
    <message>
        <source>Pin to a note</source>
        <translation>附到批注上</translation>
    </message>
    <message>
        <source>Character %1: %2</source>
        <translation>第 %1 个字符：%2</translation>
    </message>
    <message>
        <source>Did you mean %1?</source>
        <translation>是否指 %1？</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>模式</translation>
    </message>
    <message numerus="yes">
        <source>Show %n unchanged</source>
        <translation>
            <numerusform>显示 %n 个未变项</numerusform>
        </translation>
    </message>
    <message>
        <source>(only one source ran this call)</source>
        <translation>（只有一份源码运行了此调用）</translation>
    </message>
    <message>
        <source>%1 · from the same call</source>
        <translation>%1 · 来自同一调用</translation>
    </message>
    <message>
        <source>Invariants appear here once the tests have run.</source>
        <translation>测试运行完毕后，不变式将显示在这里。</translation>
    </message>
    <message>
        <source>This method is being analysed.</source>
        <translation>正在分析此方法。</translation>
    </message>
    <message>
        <source>This review does not hold this method. Analysing it needs the repository.</source>
        <translation>此审查不包含该方法。分析它需要仓库。</translation>
    </message>
    <message>
        <source>Choose a method to see its invariants.</source>
        <translation>选择一个方法以查看其不变式。</translation>
    </message>
    <message>
        <source>This is test code. Click one of its callees to see what it exercises.</source>
        <translation>这是测试代码。点击它调用的方法，可查看它测试的内容。</translation>
    </message>
    <message>
        <source>No test runs this method in this mode, so nothing is known about it.</source>
        <translation>此模式下没有测试运行该方法，因此对它一无所知。</translation>
    </message>
    <message>
        <source>Only one commit has this method, so there is nothing to compare it with.</source>
        <translation>只有一次提交包含此方法，无从比较。</translation>
    </message>
    <message>
        <source>No test changed, so the two sides of this mode are the same.</source>
        <translation>没有测试发生更改，因此该模式的两边相同。</translation>
    </message>
    <message>
        <source>No invariant changed, but a call ended differently. See the evidence.</source>
        <translation>不变式没有变化，但有一次调用的结局不同。请查看证据。</translation>
    </message>
    <message numerus="yes">
        <source>No invariant changed in %n call(s).</source>
        <translation>
            <numerusform>在 %n 次调用中不变式没有变化。</numerusform>
        </translation>
    </message>
    <message>
        <source>removed code</source>
        <translation>已删除的代码</translation>
    </message>
    <message>
        <source>unchanged</source>
        <translation>未变化</translation>
    </message>
    <message>
        <source>still holds</source>
        <translation>仍然成立</translation>
    </message>
    <message>
        <source>Attach</source>
        <translation>附上</translation>
    </message>
    <message>
        <source>Bring the deleted note back</source>
        <translation>恢复已删除的批注</translation>
    </message>
    <message>
        <source>What the note is about</source>
        <translation>批注的对象</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>批注</translation>
    </message>
    <message>
        <source>It is saved as you type. Esc closes it.</source>
        <translation>输入时自动保存。按 Esc 关闭。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>not saved</source>
        <translation>未保存</translation>
    </message>
    <message>
        <source>Note on %1</source>
        <translation>批注：%1</translation>
    </message>
    <message>
        <source>saving</source>
        <translation>正在保存</translation>
    </message>
    <message>
        <source>saved</source>
        <translation>已保存</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>大纲</translation>
    </message>
    <message>
        <source>Filter (/)</source>
        <translation>筛选 (/)</translation>
    </message>
    <message numerus="yes">
        <source>+%n caller(s)</source>
        <translation>
            <numerusform>+%n 个调用方</numerusform>
        </translation>
    </message>
    <message>
        <source>Consequences</source>
        <translation>连带影响</translation>
    </message>
    <message>
        <source>Because of %1</source>
        <translation>起因于 %1</translation>
    </message>
    <message>
        <source>Commit message</source>
        <translation>提交说明</translation>
    </message>
    <message>
        <source>Edited</source>
        <translation>已修改</translation>
    </message>
    <message>
        <source>Not edited, behaves differently</source>
        <translation>未修改但行为不同</translation>
    </message>
    <message>
        <source>Tested differently</source>
        <translation>测试方式不同</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message numerus="yes">
        <source>no test runs the %n line(s) above</source>
        <translation>
            <numerusform>没有测试运行上面的 %n 行</numerusform>
        </translation>
    </message>
    <message>
        <source>always  %1</source>
        <translation>总有  %1</translation>
    </message>
    <message numerus="yes">
        <source>⋯  %n unchanged line(s)</source>
        <translation>
            <numerusform>⋯  %n 行未更改</numerusform>
        </translation>
    </message>
    <message>
        <source>Source</source>
        <translation>源码</translation>
    </message>
    <message numerus="yes">
        <source>%n match(es)</source>
        <translation>
            <numerusform>%n 个匹配项</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>第 %1/%2 个</translation>
    </message>
    <message>
        <source>This file is binary, or too large to show.</source>
        <translation>此文件是二进制文件或过大，无法显示。</translation>
    </message>
    <message>
        <source>This file is empty, or was generated by the build.</source>
        <translation>此文件为空，或由构建生成。</translation>
    </message>
    <message>
        <source>This review does not hold this file.</source>
        <translation>此审查不包含该文件。</translation>
    </message>
    <message>
        <source>No file differs.</source>
        <translation>没有文件存在差异。</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>双栏</translation>
    </message>
    <message>
        <source>Unified</source>
        <translation>单栏</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>审查</translation>
    </message>
    <message>
        <source>Search the commits</source>
        <translation>搜索提交</translation>
    </message>
    <message>
        <source>Search messages, authors and ids, or type a range such as main...topic</source>
        <translation>搜索说明、作者和 ID，或输入 main...topic 这样的范围</translation>
    </message>
    <message>
        <source>Branch</source>
        <translation>分支</translation>
    </message>
    <message>
        <source>Commits</source>
        <translation>提交</translation>
    </message>
    <message>
        <source>All branches</source>
        <translation>所有分支</translation>
    </message>
    <message>
        <source>Reading the history…</source>
        <translation>正在读取历史…</translation>
    </message>
    <message>
        <source>No commit has these words. Enter reviews “%1” as a revision.</source>
        <translation>没有提交包含这些词。按回车键将“%1”作为修订版本审查。</translation>
    </message>
    <message>
        <source>Uncommitted work, against HEAD.</source>
        <translation>未提交的更改，与 HEAD 比较。</translation>
    </message>
    <message>
        <source>%1, against its parent. Hold Shift to choose a range.</source>
        <translation>%1，与其父提交比较。按住 Shift 可选择范围。</translation>
    </message>
    <message>
        <source>The range %1..%2, as one change.</source>
        <translation>范围 %1..%2，视为一次更改。</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>作者</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>not analysed</source>
        <translation>未分析</translation>
    </message>
    <message>
        <source>not exercised</source>
        <translation>未被运行</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>最近打开</translation>
    </message>
    <message>
        <source>A text diff shows what was typed. Invar runs the tests of both versions, and shows what the code now does.</source>
        <translation>文本差异显示写了什么。Invar 运行两个版本的测试，显示代码现在做什么。</translation>
    </message>
    <message>
        <source>Try the demo</source>
        <translation>试用演示</translation>
    </message>
    <message>
        <source>You can also drop a repository or a saved review on this window.</source>
        <translation>也可以将仓库或已保存的审查拖放到此窗口。</translation>
    </message>
    <message>
        <source>saved review</source>
        <translation>已保存的审查</translation>
    </message>
    <message numerus="yes">
        <source>%n newly failing</source>
        <translation>
            <numerusform>%n 个新失败</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n failing on both commits</source>
        <translation>
            <numerusform>%n 个在两个提交上都失败</numerusform>
        </translation>
    </message>
    <message>
        <source>No change: %1</source>
        <translation>无变化：%1</translation>
    </message>
    <message>
        <source>Choose a method that the tests call to check a hypothesis.</source>
        <translation>请选择一个被测试调用的方法来检验假设。</translation>
    </message>
    <message>
        <source>“cache limit” takes a size such as 500M or 10G, and not “%1”.</source>
        <translation>“cache limit”需要一个大小，如 500M 或 10G，而不是“%1”。</translation>
    </message>
    <message>
        <source>cache takes show, clear or limit SIZE, and not “%1”.</source>
        <translation>cache 接受 show、clear 或 limit 大小，而不是“%1”。</translation>
    </message>
    <message>
        <source>Freed %1.</source>
        <translation>已释放 %1。</translation>
    </message>
    <message>
        <source>%1 holds %2, and its limit is %3.</source>
        <translation>%1 占用 %2，上限为 %3。</translation>
    </message>
    <message>
        <source>What a running review uses was kept.
</source>
        <translation>正在运行的审查所用的内容已保留。
</translation>
    </message>
    <message numerus="yes">
        <source>This partial clone lacks %n object(s) of these commits.</source>
        <translation>
            <numerusform>此部分克隆缺少这些提交的 %n 个对象。</numerusform>
        </translation>
    </message>
    <message>
        <source>Check that “git fetch” works, or review a full clone.</source>
        <translation>请检查“git fetch”能否运行，或审查一个完整的克隆。</translation>
    </message>
    <message>
        <source>This kind of repository needs the git program.</source>
        <translation>这种仓库需要 git 程序。</translation>
    </message>
    <message>
        <source>Install it (on Debian: sudo apt install git).</source>
        <translation>请安装它（在 Debian 上：sudo apt install git）。</translation>
    </message>
    <message>
        <source>git cannot read the repository at %1.</source>
        <translation>git 无法读取位于 %1 的仓库。</translation>
    </message>
    <message>
        <source>If you trust it, add its top folder with “git config --global --add safe.directory FOLDER”.</source>
        <translation>如果您信任它，请用“git config --global --add safe.directory 文件夹”添加其顶层文件夹。</translation>
    </message>
    <message>
        <source>The repository at %1 names its objects by SHA-256, which libgit2 cannot read.</source>
        <translation>位于 %1 的仓库用 SHA-256 命名对象，libgit2 无法读取。</translation>
    </message>
    <message>
        <source>Review a SHA-1 copy, made with “git fast-export --all” and “git fast-import”.</source>
        <translation>请审查用“git fast-export --all”和“git fast-import”制作的 SHA-1 副本。</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1，第 %2 行：%3</translation>
    </message>
    <message>
        <source>“%1” under [%2]</source>
        <translation>[%2] 下的“%1”</translation>
    </message>
    <message>
        <source>“%1” at the top</source>
        <translation>文件开头的“%1”</translation>
    </message>
    <message>
        <source>there is no key %1.</source>
        <translation>不存在键 %1。</translation>
    </message>
    <message>
        <source>The keys are: %1.</source>
        <translation>可用的键有：%1。</translation>
    </message>
    <message>
        <source>“%1” is a table.</source>
        <translation>“%1”是一个表。</translation>
    </message>
    <message>
        <source>Write [%1], and its keys below that.</source>
        <translation>请写 [%1]，并在其下写出各个键。</translation>
    </message>
    <message>
        <source>%1 takes text.</source>
        <translation>%1 需要文本。</translation>
    </message>
    <message>
        <source>Put the value in quotes.</source>
        <translation>请给值加上引号。</translation>
    </message>
    <message>
        <source>The file is TOML: one key = &quot;value&quot; on a line.</source>
        <translation>该文件为 TOML 格式：每行一个 键 = &quot;值&quot;。</translation>
    </message>
    <message>
        <source>%1 cannot be “%2”.</source>
        <translation>%1 不能是“%2”。</translation>
    </message>
    <message>
        <source>Name a folder within the project, by its relative path.</source>
        <translation>请用相对路径指定项目内的文件夹。</translation>
    </message>
    <message>
        <source>It is one of: %1.</source>
        <translation>可选值有：%1。</translation>
    </message>
    <message>
        <source>For that, also name the folders of the code as “sources”.</source>
        <translation>为此还需用“sources”指定代码所在的文件夹。</translation>
    </message>
    <message>
        <source>This Invar reads version %1. A later one needs a newer Invar.</source>
        <translation>此 Invar 读取版本 %1。更高的版本需要更新的 Invar。</translation>
    </message>
    <message>
        <source>Name an encoding, such as ISO-8859-1.</source>
        <translation>请指定一种编码，例如 ISO-8859-1。</translation>
    </message>
    <message>
        <source>%1 was not found: %2 is not on the PATH, and no wrapper fetched it.</source>
        <translation>未找到 %1：%2 不在 PATH 中，也没有包装脚本下载它。</translation>
    </message>
    <message>
        <source>Install %1.</source>
        <translation>请安装 %1。</translation>
    </message>
    <message>
        <source>%1 lacks something that it cannot fetch offline.</source>
        <translation>%1 缺少某些内容，且无法离线获取。</translation>
    </message>
    <message>
        <source>%1 cannot build it.</source>
        <translation>%1 无法构建它。</translation>
    </message>
    <message>
        <source>Check that “%1” works on this commit.</source>
        <translation>请检查“%1”能否在此提交上运行。</translation>
    </message>
    <message>
        <source>No project of the Gradle build applies the Java plug-in.</source>
        <translation>该 Gradle 构建中没有项目应用 Java 插件。</translation>
    </message>
    <message>
        <source>Android projects are not supported. For others, check “project” and “modules” in .invar.toml.</source>
        <translation>不支持 Android 项目。其他情况请检查 .invar.toml 中的“project”和“modules”。</translation>
    </message>
    <message>
        <source>%1 (installed: %2)</source>
        <translation>%1（已安装：%2）</translation>
    </message>
    <message>
        <source>at the top of the repository</source>
        <translation>位于仓库顶层</translation>
    </message>
    <message>
        <source>No file matches “%1”, which .invar.toml names under “jars”.</source>
        <translation>没有文件匹配 .invar.toml 在“jars”中指定的“%1”。</translation>
    </message>
    <message>
        <source>Correct the path, or fetch the jars with a “setup” command.</source>
        <translation>请更正路径，或用“setup”命令获取这些 jar。</translation>
    </message>
    <message>
        <source>It has no folder “%1”, which .invar.toml names under “sources”.</source>
        <translation>它没有 .invar.toml 在“sources”中指定的文件夹“%1”。</translation>
    </message>
    <message>
        <source>.invar.toml asks for the JDK “%1”, which is not installed.</source>
        <translation>.invar.toml 要求的 JDK“%1”未安装。</translation>
    </message>
    <message>
        <source>Install it, or name its folder or one of these versions: %1.</source>
        <translation>请安装它，或指定其文件夹，或指定以下版本之一：%1。</translation>
    </message>
    <message>
        <source>It needs JDK %1 or later, and was built with %2.</source>
        <translation>它需要 JDK %1 或更高版本，而构建时用的是 %2。</translation>
    </message>
    <message>
        <source>It seems to need a JDK older than %1.</source>
        <translation>它似乎需要比 %1 更旧的 JDK。</translation>
    </message>
    <message>
        <source>Install such a JDK. If Invar does not find it, name its folder as “jdk” under [java] in .invar.toml.</source>
        <translation>请安装这样的 JDK。如果 Invar 找不到它，请在 .invar.toml 的 [java] 下用“jdk”指定其文件夹。</translation>
    </message>
    <message>
        <source>Without Maven or Gradle, name the folders and the jars in a file .invar.toml at the top of the repository, like this:</source>
        <translation>如果不用 Maven 或 Gradle，请在仓库顶层的 .invar.toml 文件中指定文件夹和 jar，例如：</translation>
    </message>
    <message>
        <source>.invar.toml names the project “%1”, which has no pom.xml or Gradle script.</source>
        <translation>.invar.toml 指定的项目“%1”没有 pom.xml 或 Gradle 脚本。</translation>
    </message>
    <message>
        <source>The commit has Java files, but no pom.xml or Gradle script.</source>
        <translation>该提交包含 Java 文件，但没有 pom.xml 或 Gradle 脚本。</translation>
    </message>
    <message>
        <source>Invar runs JUnit 3 to 6 and TestNG. Check that the project&apos;s own build runs the tests of this commit.</source>
        <translation>Invar 可运行 JUnit 3 至 6 和 TestNG。请检查项目自己的构建能否运行此提交的测试。</translation>
    </message>
    <message>
        <source>A pattern is like “shop.*”, “CartTest” or “*Test#adds*”.</source>
        <translation>模式形如“shop.*”、“CartTest”或“*Test#adds*”。</translation>
    </message>
    <message>
        <source>Install or build Invar again.</source>
        <translation>请重新安装或构建 Invar。</translation>
    </message>
    <message>
        <source>The set-up command of .invar.toml ended with status %1.</source>
        <translation>.invar.toml 的准备命令以状态 %1 结束。</translation>
    </message>
    <message>
        <source>It runs at the top of a fresh clone. Check that it works there.</source>
        <translation>它在全新克隆的顶层运行。请检查它在那里能否正常工作。</translation>
    </message>
    <message>
        <source>%1 · line endings only</source>
        <translation>%1 · 仅行尾不同</translation>
    </message>
    <message>
        <source>These submodules were not fetched: %1.</source>
        <translation>以下子模块尚未获取：%1。</translation>
    </message>
    <message>
        <source>These files of Git LFS were not fetched, so the tests saw only their pointers: %1.</source>
        <translation>以下 Git LFS 文件尚未获取，测试只看到了它们的指针：%1。</translation>
    </message>
    <message>
        <source>Get them with “git submodule update --init --recursive”.</source>
        <translation>请用“git submodule update --init --recursive”获取它们。</translation>
    </message>
    <message>
        <source>It may need the files of Git LFS: get them with “git lfs fetch”.</source>
        <translation>它可能需要 Git LFS 的文件：请用“git lfs fetch”获取。</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>valid</source>
        <translation>有效</translation>
    </message>
    <message>
        <source>Reviewing %1 runs its code. The build, and a set-up command in .invar.toml, run with your rights. %2</source>
        <translation>审查 %1 会运行其中的代码。构建以及 .invar.toml 中的准备命令将以您的权限运行。%2</translation>
    </message>
    <message>
        <source>The disk at %1 is full.</source>
        <translation>位于 %1 的磁盘已满。</translation>
    </message>
    <message>
        <source>Free some space, as with “invar cache clear”, or choose another disk with --cache-dir.</source>
        <translation>请释放一些空间（例如用“invar cache clear”），或用 --cache-dir 选择其他磁盘。</translation>
    </message>
    <message>
        <source>If it is in Invar&apos;s cache, run “invar cache clear”.</source>
        <translation>如果它在 Invar 的缓存中，请运行“invar cache clear”。</translation>
    </message>
    <message>
        <source>Run “invar cache clear”. Invar makes it again.</source>
        <translation>请运行“invar cache clear”。Invar 会重新生成它。</translation>
    </message>
    <message>
        <source>a part of Invar is missing</source>
        <translation>Invar 缺少一个组件</translation>
    </message>
    <message>
        <source>The JVM ended with status %1, as when it runs out of memory.</source>
        <translation>JVM 以状态 %1 结束，内存耗尽时即是如此。</translation>
    </message>
    <message>
        <source>Tests of %1 ran at the same time, so the calls of one may count for another.</source>
        <translation>%1 的多个测试同时运行，一个测试的调用可能被计入另一个。</translation>
    </message>
    <message>
        <source>It is compiled for Java %1, and Invar reads classes up to Java %2.</source>
        <translation>它是为 Java %1 编译的，而 Invar 最高只能读取 Java %2 的类。</translation>
    </message>
    <message>
        <source>Update Invar, or name an older JDK as “jdk” under [java] in .invar.toml.</source>
        <translation>请更新 Invar，或在 .invar.toml 的 [java] 下用“jdk”指定较旧的 JDK。</translation>
    </message>
    <message numerus="yes">
        <source>So many tests reach the change that %n of them kept to the small limits of recording.</source>
        <translation>
            <numerusform>触及此改动的测试太多，其中 %n 个仅按较小的记录上限记录。</numerusform>
        </translation>
    </message>
    <message>
        <source>A note needs its text: --add TEXT.</source>
        <translation>批注需要文字：--add TEXT。</translation>
    </message>
    <message>
        <source>--decision takes approve, comment or request-changes, and not “%1”.</source>
        <translation>--decision 需要 approve、comment 或 request-changes，而不是“%1”。</translation>
    </message>
    <message>
        <source>--%1 is an option of notes and export.</source>
        <translation>--%1 是 notes 和 export 的选项。</translation>
    </message>
    <message>
        <source>“%1” is no line of that file.</source>
        <translation>“%1”不是该文件中的行。</translation>
    </message>
    <message>
        <source>“%1” is not the id of one note of this review.</source>
        <translation>“%1”不是此审查中某一条批注的标识。</translation>
    </message>
    <message>
        <source>“invar notes” lists them.</source>
        <translation>“invar notes”会列出它们。</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>描述</translation>
    </message>
    <message>
        <source>prepare takes commits, and keeps what it fetches in the cache.</source>
        <translation>prepare 需要提交，并把获取的内容存入缓存。</translation>
    </message>
    <message>
        <source>To post it, in the repository:</source>
        <translation>要发布，请在仓库中运行：</translation>
    </message>
    <message numerus="yes">
        <source>%n note(s) went out before, and only --all-notes repeats them.</source>
        <translation>
            <numerusform>%n 条批注此前已导出，只有 --all-notes 会重复它们。</numerusform>
        </translation>
    </message>
    <message>
        <source>The budget has ended. The same command goes on from here.</source>
        <translation>时间预算已用完。再次运行同一命令可从此处继续。</translation>
    </message>
    <message>
        <source>The range has too many commits to review each by itself.</source>
        <translation>此范围的提交太多，无法逐个审查。</translation>
    </message>
    <message>
        <source>Commit %1 of %2</source>
        <translation>第 %1 次提交，共 %2 次</translation>
    </message>
    <message>
        <source>Found so far: %1</source>
        <translation>目前已发现：%1</translation>
    </message>
    <message>
        <source>Fetching and building what these commits need…</source>
        <translation>正在获取并构建这些提交所需的内容…</translation>
    </message>
    <message>
        <source>The budget has ended.</source>
        <translation>时间预算已用完。</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>With a network, “invar prepare” fetches all that a review needs.</source>
        <translation>联网时，“invar prepare”会获取审查所需的一切。</translation>
    </message>
    <message>
        <source>No difference so far</source>
        <translation>目前未见差异</translation>
    </message>
    <message numerus="yes">
        <source>Only %1 of %n test class(es) ran to the end, the likeliest first.</source>
        <translation>
            <numerusform>%n 个测试类中只有 %1 个运行完毕，最可能相关的优先。</numerusform>
        </translation>
    </message>
    <message>
        <source>not edited; calls %1</source>
        <translation>未编辑；调用 %1</translation>
    </message>
    <message>
        <source>caused by %1</source>
        <translation>由 %1 引起</translation>
    </message>
    <message>
        <source>last edited in %1</source>
        <translation>最后编辑于 %1</translation>
    </message>
    <message>
        <source>new this round</source>
        <translation>本轮新增</translation>
    </message>
    <message>
        <source>remaining</source>
        <translation>仍存在</translation>
    </message>
    <message>
        <source>The change is the same.</source>
        <translation>更改内容相同。</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) changed.</source>
        <translation>
            <numerusform>%n 个文件有更改。</numerusform>
        </translation>
    </message>
    <message>
        <source>Findings are compared once both analyses are complete.</source>
        <translation>两次分析都完成后才会比较发现。</translation>
    </message>
    <message>
        <source>Findings: %1 new, %2 fixed, %3 remaining.</source>
        <translation>发现：新增 %1 项，已修复 %2 项，仍存在 %3 项。</translation>
    </message>
    <message>
        <source>%1, reviewed on %2</source>
        <translation>%1，审查于 %2</translation>
    </message>
    <message>
        <source>The rebase met conflicts, whose resolution shows as a change: %1.</source>
        <translation>变基时有冲突，其解决结果显示为更改：%1。</translation>
    </message>
    <message>
        <source>%1, added</source>
        <translation>%1，已添加</translation>
    </message>
    <message>
        <source>%1, removed</source>
        <translation>%1，已移除</translation>
    </message>
    <message>
        <source>Not exercised: no test loaded it.</source>
        <translation>未被执行：没有测试加载它。</translation>
    </message>
    <message>
        <source>The tests loaded it. The source does not call it directly.</source>
        <translation>测试加载了它。源代码未直接调用它。</translation>
    </message>
    <message numerus="yes">
        <source>The tests ran %1 of the source&apos;s %n call(s) into it.</source>
        <translation>
            <numerusform>源代码对它的 %n 处调用中，测试执行了 %1 处。</numerusform>
        </translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>评论</translation>
    </message>
    <message>
        <source>Approve</source>
        <translation>批准</translation>
    </message>
    <message>
        <source>Request changes</source>
        <translation>要求修改</translation>
    </message>
    <message>
        <source>resolved</source>
        <translation>已解决</translation>
    </message>
    <message>
        <source>exported</source>
        <translation>已导出</translation>
    </message>
    <message>
        <source>about %1 s left</source>
        <translation>约剩 %1 秒</translation>
    </message>
    <message>
        <source>about %1 min left</source>
        <translation>约剩 %1 分钟</translation>
    </message>
    <message>
        <source>These test classes have not run, or not to their end: %1.</source>
        <translation>这些测试类未运行或未运行完：%1。</translation>
    </message>
    <message>
        <source>Only the tests that .invar.toml or your own settings choose were run.</source>
        <translation>只运行了 .invar.toml 或您的个人设置所选的测试。</translation>
    </message>
    <message>
        <source>Personal</source>
        <translation>个人设置</translation>
    </message>
    <message>
        <source>none; settings go into %1</source>
        <translation>无；设置可写入 %1</translation>
    </message>
    <message>
        <source>on “%1”</source>
        <translation>针对“%1”</translation>
    </message>
    <message>
        <source>Fixed: %1</source>
        <translation>已修复：%1</translation>
    </message>
    <message>
        <source>Since the last review</source>
        <translation>自上次审查以来</translation>
    </message>
    <message>
        <source>Dependencies</source>
        <translation>依赖项</translation>
    </message>
    <message>
        <source>Not checked again: this review holds no calls of its method.</source>
        <translation>未重新检验：此审查中没有对其方法的调用。</translation>
    </message>
    <message>
        <source>Not checked again: %1</source>
        <translation>未重新检验：%1</translation>
    </message>
    <message>
        <source>Checked again: %1</source>
        <translation>已重新检验：%1</translation>
    </message>
    <message>
        <source>The budget ended before any test could be compared.</source>
        <translation>尚未比较任何测试，时间预算就已用完。</translation>
    </message>
    <message>
        <source>The builds and the tests so far are kept. Review it again to go on.</source>
        <translation>构建和已运行的测试会保留。再次审查即可继续。</translation>
    </message>
    <message>
        <source>No earlier review of this work was of “%1”.</source>
        <translation>这项工作此前没有针对“%1”的审查。</translation>
    </message>
    <message>
        <source>Leave out --since.</source>
        <translation>请去掉 --since。</translation>
    </message>
    <message>
        <source>Rounds of this review are not compared. %1</source>
        <translation>不比较此审查的各轮。%1</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s), with --complete</source>
        <translation>
            <numerusform>%n 行，用 --complete 查看</numerusform>
        </translation>
    </message>
    <message>
        <source>--each-commit reviews them one by one</source>
        <translation>--each-commit 会逐个审查</translation>
    </message>
    <message>
        <source>Your settings for this repository…</source>
        <translation>您对此仓库的设置…</translation>
    </message>
    <message>
        <source>Next commit</source>
        <translation>下一次提交</translation>
    </message>
    <message>
        <source>Previous commit</source>
        <translation>上一次提交</translation>
    </message>
    <message>
        <source>Paste the description</source>
        <translation>粘贴描述</translation>
    </message>
    <message>
        <source>ran</source>
        <translation>已运行</translation>
    </message>
    <message>
        <source>library · %1</source>
        <translation>库 · %1</translation>
    </message>
    <message numerus="yes">
        <source>Repeat %n note(s) exported before</source>
        <translation>
            <numerusform>重复此前已导出的 %n 条批注</numerusform>
        </translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>总结</translation>
    </message>
    <message>
        <source>Your settings for this repository</source>
        <translation>您对此仓库的设置</translation>
    </message>
    <message>
        <source>These keys override those of .invar.toml. They are kept in %1.</source>
        <translation>这些键优先于 .invar.toml 中的键，保存在 %1。</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>Minutes that an analysis may take</source>
        <translation>一次分析最多可用的分钟数</translation>
    </message>
    <message>
        <source>waiting</source>
        <translation>等待中</translation>
    </message>
    <message>
        <source>Whole branch</source>
        <translation>整个分支</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>This method is in %1, which is not traced.</source>
        <translation>此方法位于 %1 中，不会被跟踪。</translation>
    </message>
    <message>
        <source>This method can be analysed once all tests have run.</source>
        <translation>所有测试运行完后才能分析此方法。</translation>
    </message>
    <message>
        <source>Paste the text of the pull request or the issue.</source>
        <translation>请粘贴拉取请求或议题的文字。</translation>
    </message>
    <message>
        <source>Resolved</source>
        <translation>已解决</translation>
    </message>
    <message>
        <source>Stop preparing</source>
        <translation>停止准备</translation>
    </message>
    <message>
        <source>Prepare for offline</source>
        <translation>为离线做准备</translation>
    </message>
    <message>
        <source>ready offline</source>
        <translation>可离线审查</translation>
    </message>
    <message>
        <source>So many calls were recorded that invariants and hypotheses rest on only some of the tests in %1.</source>
        <translation>记录的调用太多，因此 %1 的不变式和假设只基于部分测试。</translation>
    </message>
    <message>
        <source>--%1 can be given only once in a call.</source>
        <translation>--%1 在一次调用中只能出现一次。</translation>
    </message>
    <message>
        <source>“%1” is none of the changed files.</source>
        <translation>“%1”不是已更改的文件。</translation>
    </message>
    <message>
        <source>Without --at, the note is on the whole review.</source>
        <translation>不加 --at 时，批注针对整个审查。</translation>
    </message>
    <message>
        <source>“%1” fits several of the changed files.</source>
        <translation>“%1”对应多个已更改的文件。</translation>
    </message>
    <message>
        <source>Give its path from the top of the repository.</source>
        <translation>请给出从仓库根目录开始的路径。</translation>
    </message>
    <message>
        <source>“%1” names no line.</source>
        <translation>“%1”没有指明行号。</translation>
    </message>
    <message>
        <source>Write --at FILE:LINE.</source>
        <translation>请写成 --at FILE:LINE。</translation>
    </message>
    <message numerus="yes">
        <source>It has %n line(s).</source>
        <translation>
            <numerusform>该文件共有 %n 行。</numerusform>
        </translation>
    </message>
    <message>
        <source>--description takes a file, or - for the standard input.</source>
        <translation>--description 需要一个文件，或用 - 表示标准输入。</translation>
    </message>
    <message>
        <source>The range is empty: %1 has no commit that %2 lacks.</source>
        <translation>范围为空：%1 没有 %2 所缺的提交。</translation>
    </message>
    <message>
        <source>Write the base first, as in main...topic. A merged branch is reviewed by its merge commit.</source>
        <translation>请先写基准，如 main...topic。已合并的分支请通过其合并提交来审查。</translation>
    </message>
    <message>
        <source>The patterns under [tests], in .invar.toml or your own settings, leave no test to run.</source>
        <translation>.invar.toml 或个人设置中 [tests] 下的模式没有留下可运行的测试。</translation>
    </message>
    <message numerus="yes">
        <source>%n blocking note(s) from before, still open.</source>
        <translation>
            <numerusform>此前的 %n 条须解决的批注仍未解决。</numerusform>
        </translation>
    </message>
    <message>
        <source>--python is an option of demo. A review finds its languages by itself.</source>
        <translation>--python 是 demo 的选项。审查会自行识别语言。</translation>
    </message>
    <message>
        <source>The change of dependencies was not exercised.</source>
        <translation>依赖的变更未被执行。</translation>
    </message>
    <message>
        <source>Both commits ran with the packages that you have. Invar can install each commit&apos;s own in its cache, with pip.</source>
        <translation>两个提交都使用你已有的包运行。Invar 可以用 pip 在缓存中安装每个提交自己的包。</translation>
    </message>
    <message>
        <source>Build environments</source>
        <translation>构建环境</translation>
    </message>
    <message>
        <source>%1: %3 only for %2</source>
        <translation>%1：仅对 %2 为 %3</translation>
    </message>
    <message>
        <source>%1 returned %5 only when type(%2) == %3; add tests in which it does for %4.</source>
        <translation>%1 仅在 type(%2) == %3 时返回 %5；请添加对 %4 也如此的测试。</translation>
    </message>
    <message>
        <source>%1: never given %2</source>
        <translation>%1：从未传入 %2</translation>
    </message>
    <message>
        <source>%1 has to handle %3 for %2, and no test passes it; add one that does.</source>
        <translation>%1 需要处理 %2 为 %3 的情况，但没有测试传入该值；请添加一个。</translation>
    </message>
    <message>
        <source>%1: can now return %2</source>
        <translation>%1：现在可能返回 %2</translation>
    </message>
    <message>
        <source>%1 now returns %2, which no call did before; check its callers, and test them with this input.</source>
        <translation>%1 现在返回 %2，而此前没有调用如此；请检查其调用方，并用此输入测试它们。</translation>
    </message>
    <message>
        <source>Packages</source>
        <translation>包</translation>
    </message>
    <message>
        <source>all that the project names are installed</source>
        <translation>项目列出的包均已安装</translation>
    </message>
    <message>
        <source>Missing: %1.</source>
        <translation>缺少：%1。</translation>
    </message>
    <message>
        <source>No file is named like test_*.py.</source>
        <translation>没有形如 test_*.py 的文件。</translation>
    </message>
    <message>
        <source>Invar sees only what tests run. Add tests for pytest or unittest.</source>
        <translation>Invar 只能看到测试运行的内容。请添加 pytest 或 unittest 测试。</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) named like test_*.py</source>
        <translation>
            <numerusform>%n 个形如 test_*.py 的文件</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (%2); with --trust it is run, and its packages are checked</source>
        <translation>%1（%2）；使用 --trust 时会运行它并检查其包</translation>
    </message>
    <message>
        <source>%1 at %2 (%3)</source>
        <translation>%1，位于 %2（%3）</translation>
    </message>
    <message>
        <source>Its environment could not be built.</source>
        <translation>无法构建其环境。</translation>
    </message>
    <message>
        <source>Offline, pip cannot fetch packages. Run “invar prepare --own-environments” while you are online.</source>
        <translation>离线时 pip 无法获取包。请在联网时运行“invar prepare --own-environments”。</translation>
    </message>
    <message>
        <source>Without --own-environments, both commits use the packages that you have installed.</source>
        <translation>不使用 --own-environments 时，两个提交都使用你已安装的包。</translation>
    </message>
    <message>
        <source>Run “%1”, or let --own-environments install what each commit asks for in the cache.</source>
        <translation>请运行“%1”，或用 --own-environments 在缓存中安装每个提交所需的包。</translation>
    </message>
    <message>
        <source>Activate the project&apos;s virtual environment, or name it as “interpreter” under [python] in .invar.toml.</source>
        <translation>请激活项目的虚拟环境，或在 .invar.toml 的 [python] 下用“interpreter”指定它。</translation>
    </message>
    <message>
        <source>The settings name the interpreter “%1”, which is neither a program nor a virtual environment.</source>
        <translation>设置中指定的解释器“%1”既不是程序也不是虚拟环境。</translation>
    </message>
    <message>
        <source>the active virtual environment</source>
        <translation>当前激活的虚拟环境</translation>
    </message>
    <message>
        <source>the project&apos;s virtual environment</source>
        <translation>项目的虚拟环境</translation>
    </message>
    <message>
        <source>the active conda environment</source>
        <translation>当前激活的 conda 环境</translation>
    </message>
    <message>
        <source>from the PATH</source>
        <translation>来自 PATH</translation>
    </message>
    <message>
        <source>%1 does not run as Python.</source>
        <translation>%1 无法作为 Python 运行。</translation>
    </message>
    <message>
        <source>%1 is Python %2, and Invar needs 3.9 or later.</source>
        <translation>%1 是 Python %2，而 Invar 需要 3.9 或更高版本。</translation>
    </message>
    <message>
        <source>named in the settings</source>
        <translation>由设置指定</translation>
    </message>
    <message>
        <source>No Python is installed.</source>
        <translation>未安装 Python。</translation>
    </message>
    <message>
        <source>Install Python 3.9 or later.</source>
        <translation>请安装 Python 3.9 或更高版本。</translation>
    </message>
    <message>
        <source>Its tests need pytest, which %1 does not have.</source>
        <translation>其测试需要 pytest，而 %1 没有安装它。</translation>
    </message>
    <message>
        <source>“invar doctor” checks the interpreter.</source>
        <translation>“invar doctor”会检查解释器。</translation>
    </message>
    <message>
        <source>In %1, a debugger, coverage or a full stack took the probe&apos;s place, so some calls were not seen.</source>
        <translation>在 %1 中，调试器、coverage 或栈溢出取代了探针，因此部分调用未被观察到。</translation>
    </message>
    <message>
        <source>Check that the project&apos;s own runner can load the tests of this commit.</source>
        <translation>请检查项目自己的测试运行器能否加载此提交的测试。</translation>
    </message>
    <message>
        <source>If %1 is generated or compiled, name the command that makes it as “setup” in .invar.toml.</source>
        <translation>如果 %1 是生成或编译得到的，请在 .invar.toml 中用“setup”指定生成它的命令。</translation>
    </message>
    <message>
        <source>Python ended with status %1.</source>
        <translation>Python 以状态 %1 结束。</translation>
    </message>
    <message>
        <source>Python ended outside a test, so some tests may not have run: %1</source>
        <translation>Python 在测试之外结束，因此部分测试可能未运行：%1</translation>
    </message>
    <message>
        <source>“invar doctor” names the interpreter, and the packages that it lacks.</source>
        <translation>“invar doctor”会指出解释器及其缺少的包。</translation>
    </message>
    <message>
        <source>Not exercised: both commits ran with the version that you have.</source>
        <translation>未执行：两个提交都使用你已有的版本运行。</translation>
    </message>
    <message>
        <source>Take that copy off the path that the tests load code from.</source>
        <translation>请从测试加载代码的路径中移除该副本。</translation>
    </message>
    <message>
        <source>The change of dependencies was not exercised. With --own-environments, each commit gets its packages in the cache.</source>
        <translation>依赖的变更未被执行。使用 --own-environments 时，每个提交会在缓存中获得自己的包。</translation>
    </message>
    <message>
        <source>The calls of tests that pass only without the probe were left out: %1.</source>
        <translation>仅在没有探针时才通过的测试，其调用已被排除：%1。</translation>
    </message>
    <message>
        <source>Functions with a new parameter that has no plain default were compared only through their callers: %1.</source>
        <translation>新增参数没有简单默认值的函数仅通过其调用方比较：%1。</translation>
    </message>
    <message>
        <source>On the old side, %1</source>
        <translation>在旧的一侧：%1</translation>
    </message>
    <message>
        <source>On the new side, %1</source>
        <translation>在新的一侧：%1</translation>
    </message>
    <message>
        <source>%1 cannot be parsed at line %2: %3.</source>
        <translation>%1 在第 %2 行无法解析：%3。</translation>
    </message>
    <message>
        <source>Its functions were left out of the review.</source>
        <translation>其函数未纳入审查。</translation>
    </message>
    <message>
        <source>%1 could not be loaded: %2</source>
        <translation>无法加载 %1：%2</translation>
    </message>
    <message>
        <source>The repository has no code in a language that Invar traces (Java, Python), or only scripts that the commit leaves alone, so there is only the source diff.</source>
        <translation>仓库中没有 Invar 可跟踪语言（Java、Python）的代码，或只有此提交未改动的脚本，因此只有源码差异。</translation>
    </message>
    <message>
        <source>The tests in %1 were not run, since the commit changes none of that code.</source>
        <translation>未运行 %1 的测试，因为此提交没有改动该语言的代码。</translation>
    </message>
    <message>
        <source>--%1 takes a time such as 90s, 5m or 1h30m, and not “%2”.</source>
        <translation>--%1 需要 90s、5m 或 1h30m 这样的时间，而不是“%2”。</translation>
    </message>
    <message>
        <source>--%1 needs --also generate.</source>
        <translation>--%1 需要 --also generate。</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>Run generated calls without a sandbox?</source>
        <translation>不使用沙箱运行生成的调用？</translation>
    </message>
    <message>
        <source>There is none here (%1). They can do anything that the code can, with made-up arguments, such as deleting files.</source>
        <translation>这里没有沙箱（%1）。它们会用虚构的参数做代码能做的任何事，例如删除文件。</translation>
    </message>
    <message>
        <source>Run them</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Looking for differences</source>
        <translation>正在查找差异</translation>
    </message>
    <message>
        <source>%1: equal, with different hash codes</source>
        <translation>%1：相等，但哈希码不同</translation>
    </message>
    <message>
        <source>The two are equal, and have different hash codes.</source>
        <translation>两者相等，但哈希码不同。</translation>
    </message>
    <message>
        <source>%1: not reflexive</source>
        <translation>%1：不满足自反性</translation>
    </message>
    <message>
        <source>It does not equal itself.</source>
        <translation>它不等于自身。</translation>
    </message>
    <message>
        <source>%1: does not refuse null</source>
        <translation>%1：未拒绝 null</translation>
    </message>
    <message>
        <source>It does not give false for null.</source>
        <translation>对 null 它没有返回 false。</translation>
    </message>
    <message>
        <source>%1: not symmetric</source>
        <translation>%1：不满足对称性</translation>
    </message>
    <message>
        <source>One equals the other, but not the other way round.</source>
        <translation>一个等于另一个，反过来却不成立。</translation>
    </message>
    <message>
        <source>%1: not transitive</source>
        <translation>%1：不满足传递性</translation>
    </message>
    <message>
        <source>The first equals the second, and that the third, but the first not the third.</source>
        <translation>第一个等于第二个，第二个等于第三个，但第一个不等于第三个。</translation>
    </message>
    <message>
        <source>%1: not antisymmetric</source>
        <translation>%1：不满足反对称性</translation>
    </message>
    <message>
        <source>The two results do not have opposite signs.</source>
        <translation>两个结果的符号并不相反。</translation>
    </message>
    <message>
        <source>The first is at most the second, and that at most the third, but the first is above the third.</source>
        <translation>第一个不大于第二个，第二个不大于第三个，但第一个大于第三个。</translation>
    </message>
    <message>
        <source>No test could call its equals or compareTo.</source>
        <translation>没有测试能调用它的 equals 或 compareTo。</translation>
    </message>
    <message>
        <source>It %1, and now %2.</source>
        <translation>此前%1，现在%2。</translation>
    </message>
    <message>
        <source>returned</source>
        <translation>正常返回</translation>
    </message>
    <message>
        <source>returns</source>
        <translation>正常返回</translation>
    </message>
    <message>
        <source>what stand-ins saw</source>
        <translation>替身收到的调用</translation>
    </message>
    <message>
        <source>The message of its %1 was %2, and is now %3.</source>
        <translation>%1 的消息此前是 %2，现在是 %3。</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>After it, %1 was %2, and is now %3.</source>
        <translation>调用之后，%1 此前是 %2，现在是 %3。</translation>
    </message>
    <message>
        <source>%1: makes other calls</source>
        <translation>%1：发出了不同的调用</translation>
    </message>
    <message>
        <source>This rests on invented stand-ins.</source>
        <translation>此结果基于虚构的替身。</translation>
    </message>
    <message>
        <source>Its code did not load. %1</source>
        <translation>其代码无法加载。%1</translation>
    </message>
    <message>
        <source>%1: generated calls whose results vary from run to run were left out.</source>
        <translation>%1：已略去每次运行结果都不同的生成调用。</translation>
    </message>
    <message>
        <source>It is private, and is tried through its callers, which were all edited.</source>
        <translation>它是私有的，其调用方都已修改，因此通过调用方来试验。</translation>
    </message>
    <message>
        <source>No method that both commits let a test call leads to it.</source>
        <translation>在两个提交中都可供测试调用的方法里，没有一个通向它。</translation>
    </message>
    <message>
        <source>Its parameters changed, so no call fits both versions.</source>
        <translation>它的参数已改变，因此没有同时适用于两个版本的调用。</translation>
    </message>
    <message>
        <source>No module has %1.</source>
        <translation>没有模块包含 %1。</translation>
    </message>
    <message>
        <source>Generated calls tell the two sources apart. No test does.</source>
        <translation>生成的调用能区分两份源码，而测试不能。</translation>
    </message>
    <message>
        <source>All calls, the generated ones too, gave the same results. Other inputs may not.</source>
        <translation>所有调用（包括生成的调用）结果都相同。其他输入未必如此。</translation>
    </message>
    <message>
        <source>generated; rests on stand-ins</source>
        <translation>生成；基于替身</translation>
    </message>
    <message>
        <source>generated</source>
        <translation>生成</translation>
    </message>
    <message>
        <source>no test runs it</source>
        <translation>没有测试运行它</translation>
    </message>
    <message>
        <source>only generated calls differ</source>
        <translation>仅生成的调用有差异</translation>
    </message>
    <message>
        <source>No calls were generated. %1</source>
        <translation>未生成调用。%1</translation>
    </message>
    <message numerus="yes">
        <source>Could not reach the change in %n run(s).</source>
        <translation>
            <numerusform>%n 次运行均未能到达改动处。</numerusform>
        </translation>
    </message>
    <message>
        <source>Generated calls found a fault.</source>
        <translation>生成的调用发现了缺陷。</translation>
    </message>
    <message>
        <source>Generated calls found a difference.</source>
        <translation>生成的调用发现了差异。</translation>
    </message>
    <message numerus="yes">
        <source>Nothing found in %n run(s)</source>
        <translation>
            <numerusform>%n 次运行未发现问题</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No difference in %n run(s)</source>
        <translation>
            <numerusform>%n 次运行未发现差异</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, of which %n reached the change.</source>
        <translation>
            <numerusform>%1，其中 %n 次到达了改动处。</numerusform>
        </translation>
    </message>
    <message>
        <source>Changed lines that none ran: %1.</source>
        <translation>均未运行到的改动行：%1。</translation>
    </message>
    <message numerus="yes">
        <source>%n call(s) from the edit</source>
        <translation>
            <numerusform>距改动处 %n 次调用</numerusform>
        </translation>
    </message>
    <message>
        <source>rests on invented stand-ins</source>
        <translation>基于虚构的替身</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1，见 %2</translation>
    </message>
    <message>
        <source>So much changed that these got no generated calls: %1.</source>
        <translation>改动太多，以下各项未生成调用：%1。</translation>
    </message>
    <message>
        <source>No calls were generated, since there is no sandbox (%1). They can do anything that the code can; --generate-unconfined allows them all the same.</source>
        <translation>没有沙箱（%1），因此未生成调用。它们能做代码能做的任何事；--generate-unconfined 仍可允许运行。</translation>
    </message>
    <message>
        <source>There is no older or newer version that a call could be compared with.</source>
        <translation>没有可供比较调用的旧版本或新版本。</translation>
    </message>
    <message>
        <source>True only of the tests</source>
        <translation>仅在测试中成立</translation>
    </message>
    <message>
        <source>A generated call breaks each</source>
        <translation>每条都被某个生成的调用打破</translation>
    </message>
    <message>
        <source>Look for differences</source>
        <translation>查找差异</translation>
    </message>
    <message>
        <source>A generated call does: %1</source>
        <translation>但有生成的调用违反它：%1</translation>
    </message>
    <message>
        <source>Invar sees only the calls that tests make, or that it generates.</source>
        <translation>Invar 只能看到测试发出的调用和它自己生成的调用。</translation>
    </message>
    <message>
        <source>Save the test</source>
        <translation>保存测试</translation>
    </message>
    <message>
        <source>As a test</source>
        <translation>作为测试</translation>
    </message>
    <message>
        <source>Copy the test</source>
        <translation>复制测试</translation>
    </message>
    <message>
        <source>Save it as %1…</source>
        <translation>另存为 %1…</translation>
    </message>
    <message>
        <source>It fails on the new source. Read it first: it runs without a sandbox.</source>
        <translation>它在新源码上会失败。请先阅读：它运行时没有沙箱。</translation>
    </message>
    <message>
        <source>Generated calls</source>
        <translation>生成的调用</translation>
    </message>
    <message>
        <source>true only of the tests</source>
        <translation>仅在测试中成立</translation>
    </message>
    <message>
        <source>Show the invariants that hold in the tests, and fail in a generated call.</source>
        <translation>显示在测试中成立、却在生成的调用中不成立的不变式。</translation>
    </message>
    <message>
        <source>Generate calls, run them on both sources, and compare.</source>
        <translation>生成调用，在两份源码上运行并比较。</translation>
    </message>
    <message>
        <source>Other inputs may show more.</source>
        <translation>其他输入也许能揭示更多。</translation>
    </message>
    <message numerus="yes">
        <source>Show %n broken</source>
        <translation>
            <numerusform>显示 %n 条被打破的</numerusform>
        </translation>
    </message>
    <message>
        <source>history takes a range, OLD..NEW, or some commits.</source>
        <translation>history 需要一个范围（OLD..NEW）或若干提交。</translation>
    </message>
    <message>
        <source>work is for the jobs that --executor slurm submits.</source>
        <translation>work 供 --executor slurm 提交的作业使用。</translation>
    </message>
    <message>
        <source>A saved review has no recording of the whole suite. Name a commit.</source>
        <translation>已保存的审查没有整个测试套件的记录。请指定一个提交。</translation>
    </message>
    <message>
        <source>%1 cannot run these tests.</source>
        <translation>%1 无法运行这些测试。</translation>
    </message>
    <message>
        <source>--%1 takes one of %2, and not “%3”.</source>
        <translation>--%1 需要 %2 之一，而不是“%3”。</translation>
    </message>
    <message>
        <source>--shares needs --executor slurm.</source>
        <translation>--shares 需要 --executor slurm。</translation>
    </message>
    <message>
        <source>--%1 does not go with --executor slurm.</source>
        <translation>--%1 不能与 --executor slurm 同用。</translation>
    </message>
    <message>
        <source>--%1 is an option of: %2.</source>
        <translation>--%1 是以下命令的选项：%2。</translation>
    </message>
    <message>
        <source>--first-break needs a predicate, and --methods with the method that it is about.</source>
        <translation>--first-break 需要一个谓词，并用 --methods 指明它所针对的方法。</translation>
    </message>
    <message>
        <source>In %1: %2</source>
        <translation>在 %1 中：%2</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message numerus="yes">
        <source>The change can affect %1 of %n test(s).</source>
        <translation>
            <numerusform>此更改可能影响 %n 个测试中的 %1 个。</numerusform>
        </translation>
    </message>
    <message>
        <source>Selecting by class would take %1.</source>
        <translation>按类选择则需要 %1 个。</translation>
    </message>
    <message>
        <source>the branch coverage</source>
        <translation>分支覆盖</translation>
    </message>
    <message>
        <source>the statement coverage</source>
        <translation>语句覆盖</translation>
    </message>
    <message>
        <source>%1 and the invariants</source>
        <translation>%1和不变式</translation>
    </message>
    <message>
        <source>the invariants</source>
        <translation>不变式</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n test(s) stay.</source>
        <translation>
            <numerusform>%n 个测试中保留 %1 个。</numerusform>
        </translation>
    </message>
    <message>
        <source>That is proved optimal.</source>
        <translation>已证明这是最优的。</translation>
    </message>
    <message>
        <source>That is not proved optimal: the best may be up to %1% better.</source>
        <translation>未证明这是最优的：最优解至多可好 %1%。</translation>
    </message>
    <message>
        <source>A greedy choice keeps %1.</source>
        <translation>贪心选择保留 %1 个。</translation>
    </message>
    <message numerus="yes">
        <source>They run the same %n line(s).</source>
        <translation>
            <numerusform>它们运行相同的 %n 行。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>They give the same %n invariant(s).</source>
        <translation>
            <numerusform>它们得出相同的 %n 个不变式。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2 of %3.</source>
        <translation>%1：%2，共 %3。</translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>已跳过</translation>
    </message>
    <message>
        <source>behaviour changed, and no test did</source>
        <translation>行为已改变，但没有测试改变</translation>
    </message>
    <message numerus="yes">
        <source>%n commit(s). Behaviour changed: %1, without a changed test: %2. Skipped: %3.</source>
        <translation>
            <numerusform>%n 个提交。行为改变：%1，其中未改测试：%2。已跳过：%3。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n commit(s) were analysed.</source>
        <translation>
            <numerusform>分析了 %n 个提交中的 %1 个。</numerusform>
        </translation>
    </message>
    <message>
        <source>It holds at the last commit that can be judged.</source>
        <translation>它在最后一个可判定的提交上成立。</translation>
    </message>
    <message>
        <source>It fails before the first commit already, and at %1</source>
        <translation>它在第一个提交之前就已不成立，在此处也是：%1</translation>
    </message>
    <message>
        <source>It first fails at %1</source>
        <translation>它首次不成立于 %1</translation>
    </message>
    <message>
        <source>It could not be judged just before, at %1</source>
        <translation>此前无法判定：%1</translation>
    </message>
    <message numerus="yes">
        <source>%n test(s) that the change cannot reach did not run on the new source again. With --all-tests they do.</source>
        <translation>
            <numerusform>此更改无法触及的 %n 个测试没有在新源码上再次运行。使用 --all-tests 可运行它们。</numerusform>
        </translation>
    </message>
    <message>
        <source>Running the tests that the change can affect</source>
        <translation>正在运行可能受更改影响的测试</translation>
    </message>
    <message>
        <source>Building the commit</source>
        <translation>正在构建提交</translation>
    </message>
    <message>
        <source>The predicate has a mistake at character %1: %2</source>
        <translation>谓词在第 %1 个字符处有误：%2</translation>
    </message>
    <message>
        <source>It may be one of: %1.</source>
        <translation>可能是以下之一：%1。</translation>
    </message>
    <message>
        <source>The predicate applies to no recorded call of %1.</source>
        <translation>该谓词不适用于 %1 的任何已记录调用。</translation>
    </message>
    <message>
        <source>A predicate is about one method, but these match: %1.</source>
        <translation>谓词只针对一个方法，但以下方法都匹配：%1。</translation>
    </message>
    <message>
        <source>%1 has no commits.</source>
        <translation>%1 中没有提交。</translation>
    </message>
    <message>
        <source>Write a range as OLD..NEW.</source>
        <translation>请将范围写作 OLD..NEW。</translation>
    </message>
    <message numerus="yes">
        <source>Recording %n tree(s) on Slurm</source>
        <translation>
            <numerusform>正在 Slurm 上记录 %n 棵树</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Comparing %n commit(s) on Slurm</source>
        <translation>
            <numerusform>正在 Slurm 上比较 %n 个提交</numerusform>
        </translation>
    </message>
    <message>
        <source>A column for each commit: ━ holds, ✗ fails, · no call tells</source>
        <translation>每个提交一列：━ 成立，✗ 不成立，· 没有调用可判定</translation>
    </message>
    <message>
        <source>Recording both suites on Slurm</source>
        <translation>正在 Slurm 上记录两个测试套件</translation>
    </message>
    <message>
        <source>Comparing invariants on Slurm</source>
        <translation>正在 Slurm 上比较不变式</translation>
    </message>
    <message>
        <source>%1 has no such unit, or is of another version of Invar.</source>
        <translation>%1 中没有该单元，或它来自另一版本的 Invar。</translation>
    </message>
    <message>
        <source>%1 needs a file with figures.</source>
        <translation>%1 需要一个数值文件。</translation>
    </message>
    <message>
        <source>No preference uses the figures. Name a column as least:COLUMN or most:COLUMN.</source>
        <translation>没有偏好使用这些数值。请以 least:列名 或 most:列名 指定一列。</translation>
    </message>
    <message>
        <source>No test ran to its end.</source>
        <translation>没有测试运行到结束。</translation>
    </message>
    <message>
        <source>Solving</source>
        <translation>正在求解</translation>
    </message>
    <message>
        <source>These did not run to their end, and were left out: %1.</source>
        <translation>以下测试未运行到结束，已被排除：%1。</translation>
    </message>
    <message>
        <source>So many calls were recorded that the invariants rest on only some of the tests in %1.</source>
        <translation>记录的调用过多，以下位置的不变式只基于部分测试：%1。</translation>
    </message>
    <message>
        <source>No test is known to have failed. “invar history” finds those that did.</source>
        <translation>没有已知失败过的测试。“invar history”可以找出它们。</translation>
    </message>
    <message>
        <source>%1 has a figure for none of the tests.</source>
        <translation>%1 中没有任何测试的数值。</translation>
    </message>
    <message>
        <source>Its first column takes ids such as %1.</source>
        <translation>其第一列应为 %1 这样的标识。</translation>
    </message>
    <message>
        <source>For %1, these tests have no figure, and count as 0: %2.</source>
        <translation>对于 %1，以下测试没有数值，按 0 计：%2。</translation>
    </message>
    <message>
        <source>These rows of the figures name no test that ran: %1.</source>
        <translation>数值文件中的以下行不对应任何已运行的测试：%1。</translation>
    </message>
    <message>
        <source>No suite keeps %1 within the time budget of %2.</source>
        <translation>没有测试套件能在 %2 的时间预算内保持%1。</translation>
    </message>
    <message>
        <source>No suite was found that keeps %1 within the time budget of %2.</source>
        <translation>未找到能在 %2 的时间预算内保持%1的测试套件。</translation>
    </message>
    <message>
        <source>The fastest that was found takes %1. Allow that much, or keep less.</source>
        <translation>找到的最快方案需要 %1。请放宽到该值，或减少要保持的内容。</translation>
    </message>
    <message>
        <source>Running the suite</source>
        <translation>正在运行测试套件</translation>
    </message>
    <message>
        <source>Running the suite for its branches</source>
        <translation>正在运行测试套件以记录分支</translation>
    </message>
    <message>
        <source>Timing the suite without the probe</source>
        <translation>正在不带探针地为测试套件计时</translation>
    </message>
    <message>
        <source>The new commit cannot load its tests: %1</source>
        <translation>新提交无法加载其测试：%1</translation>
    </message>
    <message>
        <source>Selecting the tests that the change can affect</source>
        <translation>正在选择可能受更改影响的测试</translation>
    </message>
    <message>
        <source>Recording the old suite</source>
        <translation>正在记录旧测试套件</translation>
    </message>
    <message>
        <source>The two commits have other libraries.</source>
        <translation>两个提交的库不同。</translation>
    </message>
    <message>
        <source>%1 is not on the PATH.</source>
        <translation>%1 不在 PATH 中。</translation>
    </message>
    <message>
        <source>Run Invar where Slurm&apos;s commands are, or leave out --executor slurm.</source>
        <translation>请在有 Slurm 命令的机器上运行 Invar，或去掉 --executor slurm。</translation>
    </message>
    <message numerus="yes">
        <source>%n job(s) failed again and again.</source>
        <translation>
            <numerusform>%n 个作业反复失败。</numerusform>
        </translation>
    </message>
    <message>
        <source>The nodes must see Invar, the repository and the cache at the same paths. See %1.</source>
        <translation>各节点必须能以相同路径访问 Invar、仓库和缓存。参见 %1。</translation>
    </message>
    <message>
        <source>Slurm did not take the jobs.</source>
        <translation>Slurm 未接受这些作业。</translation>
    </message>
    <message>
        <source>Variables such as SBATCH_PARTITION and SBATCH_ACCOUNT say where they go.</source>
        <translation>SBATCH_PARTITION、SBATCH_ACCOUNT 等变量决定作业的去向。</translation>
    </message>
    <message>
        <source>Loading %1 now does more than before.</source>
        <translation>加载 %1 现在比以前做的事更多。</translation>
    </message>
    <message>
        <source>It runs %1, which changed.</source>
        <translation>它运行了已更改的 %1。</translation>
    </message>
    <message>
        <source>It comes to the change in %1, near the old line %2.</source>
        <translation>它到达了 %1 中的更改，在旧的第 %2 行附近。</translation>
    </message>
    <message>
        <source>It calls %1 on an object that now has %2.</source>
        <translation>它在一个现在拥有 %2 的对象上调用 %1。</translation>
    </message>
    <message>
        <source>“%1” is no preference. There are tests, time, failures, least:COLUMN and most:COLUMN, each with or without a weight, as in time=0.5.</source>
        <translation>“%1”不是偏好。可用 tests、time、failures、least:列名 和 most:列名，均可带权重，如 time=0.5。</translation>
    </message>
    <message>
        <source>--keep takes statements, branches, invariants or nothing, and not “%1”.</source>
        <translation>--keep 需要 statements、branches、invariants 或 nothing，而不是“%1”。</translation>
    </message>
    <message>
        <source>Give a weight to all preferences, or to none.</source>
        <translation>请为所有偏好都指定权重，或都不指定。</translation>
    </message>
    <message>
        <source>A quotation mark is never closed.</source>
        <translation>有一个引号没有闭合。</translation>
    </message>
    <message>
        <source>It has no figures.</source>
        <translation>其中没有数值。</translation>
    </message>
    <message>
        <source>Exactly one column must have the heading “%1”. The headings are: %2.</source>
        <translation>必须恰有一列的标题为“%1”。现有标题：%2。</translation>
    </message>
    <message>
        <source>It has more cells than there are headings.</source>
        <translation>该行的单元格多于标题。</translation>
    </message>
    <message>
        <source>%1 has a figure already.</source>
        <translation>%1 已有数值。</translation>
    </message>
    <message>
        <source>“%1” is no number.</source>
        <translation>“%1”不是数字。</translation>
    </message>
    <message>
        <source>The file needs a row of headings, and then a test and its figures in each row.</source>
        <translation>该文件需要一行标题，其后每行是一个测试及其数值。</translation>
    </message>
    <message>
        <source>The build file %1 changed.</source>
        <translation>构建文件 %1 已更改。</translation>
    </message>
    <message>
        <source>%1 changed, and nothing tells which tests depend on it.</source>
        <translation>%1 已更改，且无从得知哪些测试依赖它。</translation>
    </message>
    <message>
        <source>What happens when %1 is loaded depends on a change: %2.</source>
        <translation>加载 %1 时发生的事依赖于一处更改：%2。</translation>
    </message>
    <message>
        <source>It runs %1, which depends on a change: %2.</source>
        <translation>它运行了 %1，后者依赖于一处更改：%2。</translation>
    </message>
    <message>
        <source>Inferring the invariants of the whole suite</source>
        <translation>正在推断整个测试套件的不变式</translation>
    </message>
    <message numerus="yes">
        <source>Checking the invariants of %n test(s)</source>
        <translation>
            <numerusform>正在检查 %n 个测试的不变式</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 may be affected, and could not be traced.</source>
        <translation>%1 可能受影响，且无法被跟踪。</translation>
    </message>
    <message>
        <source>It reads %1.</source>
        <translation>它读取 %1。</translation>
    </message>
    <message>
        <source>It reads files beside %1.</source>
        <translation>它读取 %1 旁边的文件。</translation>
    </message>
    <message>
        <source>What runs outside the tests depends on a change: %1.</source>
        <translation>在测试之外运行的代码依赖于一处更改：%1。</translation>
    </message>
    <message>
        <source>Its shared set-up is affected. %1</source>
        <translation>它的共享准备代码受到影响。%1</translation>
    </message>
    <message>
        <source>It is new.</source>
        <translation>它是新增的。</translation>
    </message>
    <message>
        <source>The new commit cannot load it.</source>
        <translation>新提交无法加载它。</translation>
    </message>
    <message>
        <source>Not all that it does was recorded.</source>
        <translation>它的行为没有被完整记录。</translation>
    </message>
    <message>
        <source>Its own code was not seen to run, and may depend on the change.</source>
        <translation>未观察到它自身的代码运行，而该代码可能依赖此更改。</translation>
    </message>
    <message>
        <source>Tests that the change can affect…</source>
        <translation>可能受更改影响的测试…</translation>
    </message>
    <message>
        <source>Minimise the suite…</source>
        <translation>最小化测试套件…</translation>
    </message>
    <message>
        <source>History of the method…</source>
        <translation>方法的历史…</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史</translation>
    </message>
    <message>
        <source>History of %1</source>
        <translation>%1 的历史</translation>
    </message>
    <message>
        <source>OLD..NEW, or some commits</source>
        <translation>OLD..NEW，或若干提交</translation>
    </message>
    <message>
        <source>Analyse each</source>
        <translation>逐个分析</translation>
    </message>
    <message>
        <source>Predicate</source>
        <translation>谓词</translation>
    </message>
    <message>
        <source>Find the first that breaks it</source>
        <translation>查找首个破坏它的提交</translation>
    </message>
    <message>
        <source>For a timeline, choose a method in the review first.</source>
        <translation>要查看时间线，请先在审查中选择一个方法。</translation>
    </message>
    <message>
        <source>Minimise the suite</source>
        <translation>最小化测试套件</translation>
    </message>
    <message>
        <source>tests, time, failures, least:COLUMN or most:COLUMN, in their order or each with a weight</source>
        <translation>tests、time、failures、least:列名 或 most:列名，按顺序或各带权重</translation>
    </message>
    <message>
        <source>Minimise</source>
        <translation>最小化</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>保持</translation>
    </message>
    <message>
        <source>Seconds that the tests may take</source>
        <translation>测试可用的秒数</translation>
    </message>
    <message>
        <source>Prefer</source>
        <translation>偏好</translation>
    </message>
    <message>
        <source>Your own figures</source>
        <translation>自定义数值</translation>
    </message>
    <message>
        <source>Statement coverage</source>
        <translation>语句覆盖</translation>
    </message>
    <message>
        <source>Branch coverage</source>
        <translation>分支覆盖</translation>
    </message>
    <message>
        <source>Every invariant</source>
        <translation>所有不变式</translation>
    </message>
    <message>
        <source>A CSV file with a row for each test</source>
        <translation>每个测试一行的 CSV 文件</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>Tests that the change can affect</source>
        <translation>可能受更改影响的测试</translation>
    </message>
    <message>
        <source>Copy the list</source>
        <translation>复制列表</translation>
    </message>
    <message>
        <source>Copy the command for %1</source>
        <translation>复制 %1 命令</translation>
    </message>
    <message>
        <source>appeared</source>
        <translation>出现</translation>
    </message>
    <message>
        <source>went</source>
        <translation>消失</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间线</translation>
    </message>
    <message>
        <source>“%1” can be read in two ways. Write it without a mark for thousands, or with another decimal place.</source>
        <translation>“%1”有两种读法。请去掉千位分隔符，或多写一位小数。</translation>
    </message>
    <message>
        <source>“%1” is not a command. The commands are open, analyze, export, notes, dismiss, select, minimize, history, prepare, infer, demo, doctor and cache.</source>
        <translation>“%1”不是命令。命令有 open、analyze、export、notes、dismiss、select、minimize、history、prepare、infer、demo、doctor 和 cache。</translation>
    </message>
    <message>
        <source>dismiss takes a rule and a method, as in: remove-parameter Cart.add</source>
        <translation>dismiss 需要一条规则和一个方法，例如：remove-parameter Cart.add</translation>
    </message>
    <message>
        <source>Only a suggested refactoring can be dismissed, and %1 is none.</source>
        <translation>只能忽略重构建议，而 %1 不是。</translation>
    </message>
    <message>
        <source>--only-proved is an option of export --format jml.</source>
        <translation>--only-proved 是 export --format jml 的选项。</translation>
    </message>
    <message>
        <source>That suggestion is not dismissed.</source>
        <translation>该建议未被忽略。</translation>
    </message>
    <message>
        <source>“invar dismiss” lists those that are.</source>
        <translation>“invar dismiss”会列出已忽略的建议。</translation>
    </message>
    <message>
        <source>No Java method of this review has an invariant to write.</source>
        <translation>此评审中没有 Java 方法具有可写出的不变式。</translation>
    </message>
    <message>
        <source>Proving invariants</source>
        <translation>正在证明不变式</translation>
    </message>
    <message>
        <source>return nothing</source>
        <translation>不返回值</translation>
    </message>
    <message>
        <source>In every recorded call %1, so the result tells the caller nothing new.</source>
        <translation>每次记录的调用中都有 %1，因此结果没有告诉调用方任何新信息。</translation>
    </message>
    <message>
        <source>declare the result as %1</source>
        <translation>将结果声明为 %1</translation>
    </message>
    <message>
        <source>In every recorded call type(return) == %1, though it is declared as %2, so callers need not cast it.</source>
        <translation>每次记录的调用中都有 type(return) == %1，而声明的类型是 %2，因此调用方本不必转换类型。</translation>
    </message>
    <message>
        <source>remove the parameter %1</source>
        <translation>移除参数 %1</translation>
    </message>
    <message>
        <source>In every recorded call %1, so the method could do without %2.</source>
        <translation>每次记录的调用中都有 %1，因此该方法可以不要 %2。</translation>
    </message>
    <message>
        <source>make a method of %1</source>
        <translation>把 %1 改为方法</translation>
    </message>
    <message>
        <source>%1 is assigned only %2, and in every recorded call %3, so a method could give the same anywhere.</source>
        <translation>%1 只被赋值为 %2，且每次记录的调用中都有 %3，因此用方法在任何位置都能得到同样的值。</translation>
    </message>
    <message>
        <source>%1 changes</source>
        <translation>%1 会改变</translation>
    </message>
    <message>
        <source>separate the query from the change</source>
        <translation>将查询与修改分开</translation>
    </message>
    <message>
        <source>Its result varies, and %1, so a caller cannot ask without changing the object.</source>
        <translation>其结果不固定，且 %1，因此调用方无法只查询而不修改对象。</translation>
    </message>
    <message numerus="yes">
        <source>That rests on %n distinct input(s).</source>
        <translation>
            <numerusform>依据是 %n 个不同的输入。</numerusform>
        </translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>proved</source>
        <translation>已证明</translation>
    </message>
    <message>
        <source>refuted</source>
        <translation>已推翻</translation>
    </message>
    <message>
        <source>Add a test: %1</source>
        <translation>请补充测试：%1</translation>
    </message>
    <message>
        <source>For all inputs.</source>
        <translation>对所有输入成立。</translation>
    </message>
    <message>
        <source>Given %1.</source>
        <translation>前提：%1。</translation>
    </message>
    <message>
        <source>%1 proved, %2 refuted, %3 unknown</source>
        <translation>%1 个已证明，%2 个已推翻，%3 个未知</translation>
    </message>
    <message>
        <source>suggestion</source>
        <translation>建议</translation>
    </message>
    <message>
        <source>The code is too large.</source>
        <translation>代码过大。</translation>
    </message>
    <message>
        <source>The control flow is not modelled.</source>
        <translation>该控制流未建模。</translation>
    </message>
    <message>
        <source>The solver ran out of time in %1.</source>
        <translation>求解器在 %1 中超时。</translation>
    </message>
    <message>
        <source>The solver cannot rule out that it fails in %1.</source>
        <translation>求解器无法排除它在 %1 中不成立。</translation>
    </message>
    <message>
        <source>The solver cannot rule out that it fails in %1, from %2.</source>
        <translation>求解器无法排除它在 %1 中（从 %2 开始）不成立。</translation>
    </message>
    <message>
        <source>%1 is not overridden</source>
        <translation>%1 未被重写</translation>
    </message>
    <message>
        <source>%1 in calls of %2</source>
        <translation>调用 %2 时 %1</translation>
    </message>
    <message>
        <source>%1 is not modelled.</source>
        <translation>%1 未建模。</translation>
    </message>
    <message>
        <source>No way to this point was found in the bytecode.</source>
        <translation>在字节码中未找到到达此处的路径。</translation>
    </message>
    <message>
        <source>Its class file cannot be read.</source>
        <translation>无法读取其类文件。</translation>
    </message>
    <message>
        <source>The solver failed: %1</source>
        <translation>求解器失败：%1</translation>
    </message>
    <message>
        <source>Code outside the class may be able to change %1.</source>
        <translation>类之外的代码可能会修改 %1。</translation>
    </message>
    <message>
        <source>The content of an object is not modelled.</source>
        <translation>对象的内容未建模。</translation>
    </message>
    <message>
        <source>Statements of this kind are not modelled.</source>
        <translation>此类陈述未建模。</translation>
    </message>
    <message>
        <source>%1 is no place for a copy, so nothing was written.</source>
        <translation>%1 不能用来存放副本，因此未写入任何内容。</translation>
    </message>
    <message>
        <source>Name an empty folder for the copies.</source>
        <translation>请为副本指定一个空文件夹。</translation>
    </message>
    <message>
        <source>A generated call ends differently on the two sources.</source>
        <translation>生成的调用在两份源码上的结果不同。</translation>
    </message>
    <message>
        <source>A method breaks a contract that the language gives it.</source>
        <translation>某个方法违反了语言为其规定的约定。</translation>
    </message>
    <message>
        <source>An input like those of the tests leads to a null reference or a bad index.</source>
        <translation>与测试类似的输入会导致空引用或索引越界。</translation>
    </message>
    <message>
        <source>A parameter is constant, or follows from other variables.</source>
        <translation>某个参数是常量，或可由其他变量得出。</translation>
    </message>
    <message>
        <source>A result is constant, or known to the caller.</source>
        <translation>某个结果是常量，或调用方已知。</translation>
    </message>
    <message>
        <source>A method both changes its object and answers a question.</source>
        <translation>某个方法既修改对象又返回查询结果。</translation>
    </message>
    <message>
        <source>A result always has a narrower type than is declared.</source>
        <translation>某个结果的类型总是比声明的更具体。</translation>
    </message>
    <message>
        <source>A local variable could be a method.</source>
        <translation>某个局部变量可以改为方法。</translation>
    </message>
    <message>
        <source>In %1, the solver cannot rule out a null reference or a bad index at these lines, and no generated call shows one: %2.</source>
        <translation>在 %1 中，求解器无法排除以下各行出现空引用或索引越界，生成的调用也未能触发：%2。</translation>
    </message>
    <message>
        <source>There is no sandbox; --generate-unconfined allows the calls all the same.</source>
        <translation>没有沙箱；--generate-unconfined 仍可允许这些调用。</translation>
    </message>
    <message>
        <source>No calls were made to refute the invariants of %1. %2</source>
        <translation>未进行用于推翻 %1 的不变式的调用。%2</translation>
    </message>
    <message>
        <source>Only invariants of Java code can be proved.</source>
        <translation>只能证明 Java 代码的不变式。</translation>
    </message>
    <message>
        <source>%1 throws %2, though its inputs are within the bounds that the tests keep to.</source>
        <translation>%1 抛出 %2，尽管其输入在测试所用的范围之内。</translation>
    </message>
    <message>
        <source>%1: can throw %2</source>
        <translation>%1：可能抛出 %2</translation>
    </message>
    <message>
        <source>Proofs</source>
        <translation>证明</translation>
    </message>
    <message>
        <source>--complete lists them all</source>
        <translation>--complete 会全部列出</translation>
    </message>
    <message>
        <source>To silence a suggestion for good: %1</source>
        <translation>永久忽略某条建议：%1</translation>
    </message>
    <message>
        <source>Prove the invariants</source>
        <translation>证明不变式</translation>
    </message>
    <message>
        <source>Dismiss the suggestion for good</source>
        <translation>永久忽略此建议</translation>
    </message>
    <message>
        <source>A suggested refactoring</source>
        <translation>重构建议</translation>
    </message>
    <message>
        <source>Prove</source>
        <translation>证明</translation>
    </message>
    <message>
        <source>Show proofs</source>
        <translation>显示证明</translation>
    </message>
    <message>
        <source>True of the code, or only of the tests?</source>
        <translation>是代码的性质，还是仅对测试成立？</translation>
    </message>
    <message>
        <source>--also takes generate, prove and warnings, and not “%1”.</source>
        <translation>--also 接受 generate、prove 和 warnings，而不是“%1”。</translation>
    </message>
    <message>
        <source>Invar shows what a commit changed in behaviour.

Usage:
  invar [open] [options]         review HEAD in the workbench
  invar open [REV] [options]     review a commit or range in the workbench
  invar analyze [REV] [options]  print the review
  invar export [REV] [options]   write the review and your notes for others
  invar notes [REV] [options]    list, add or resolve your notes
  invar dismiss [RULE METHOD]    silence a suggested refactoring for good; --undo
  invar select [REV] [options]   list the tests that the change can affect
  invar minimize [REV] [options] list the best small subset of the suite
  invar history RANGE [options]  review each commit, and follow --methods
  invar prepare RANGE            fetch all that these commits need, for --offline
  invar infer FILE...            print the invariants of Daikon traces
  invar demo [--python] [DIR]    create the demo repository and review it
  invar doctor                   check the tools, the project and the sandbox
  invar cache [clear|limit SIZE] show, empty or limit the cache; notes stay

REV is one commit (against its first parent; HEAD by default), OLD..NEW, or
BASE...TOPIC (against the merge base). A saved review, FILE.invar, can stand
in its place.

Options:
  -C DIR                  the repository (default: the current folder)
  --worktree              review uncommitted work against HEAD
  --trust                 allow the repository&apos;s code to run, for this call
  --methods REGEX         review these methods too, as if they had changed
  --common-tests          in the source mode, use only tests that run on both
  --all-tests             also run again the tests that the change cannot reach
  --test-timeout SECONDS  the time that one test may take (default: 120)
  --budget TIME           give the best review in, say, 90s or 5m; again to go on
  --since COMMIT          compare with that earlier round, and not with the latest
  --own-environments      install each commit&apos;s Python packages in the cache
  --also generate         also run generated calls on both versions of each change
  --also prove            prove or refute the invariants of changed Java methods
  --also warnings         the static analysers&apos; warnings that are new or fixed
  --query-time TIME       what the solver may take for one question (default: 10s)
  --offline               let nothing use the network
  --jobs N                the number of cores to use (default: all)
  --cache-dir DIR         where builds and recordings are kept
  --no-cache              build and run everything afresh, and keep nothing
  -h, --help, --version

Options of analyze and export (the first two of infer too):
  --format F              analyze: text (the default) or json
                          export: markdown (the default), html, sarif, github,
                          gerrit, review or jml
  --output FILE           write to a file
  --save FILE.invar       also save the whole review, to open on any machine
  --complete              shorten nothing, and list unchanged invariants too
  --fail-on RULE,...      exit with 1 on a finding of such a rule, as divergence
  --each-commit           also review each commit of a range by itself

Options for generated calls:
  --generate-budget TIME  for each class or function (default: 10s)
  --seed N                generate other calls
  --reproducers DIR       save a test for each difference that they find
  --generated-evidence    also tell which invariants they break
  --generate-unconfined   allow them where the sandbox does not work

Options of select and minimize, beside --format and --output:
  --filter TOOL           print the arguments for maven, gradle or pytest
  --why                   select: give the reason for each test
  --keep WHAT,...         statements (the default), branches, invariants, nothing
  --time-budget TIME      what the tests that stay may take together
  --prefer AIM,...        tests, time, failures, least:COLUMN, most:COLUMN; in that
                          order, or each with a weight, as in tests=2,time=1
  --figures FILE.csv      has those columns, with a row for each test
  --solver-time TIME      when to settle for the best so far (default: 30s)

Options of history, beside --format and --output:
  --first-break PREDICATE find the first commit where it fails in --methods
  --executor slurm        run the work as job arrays; also for analyze, where
  --shares N              says how many jobs infer the invariants (default: 4)

Options of export:
  --decision D            approve, comment or request-changes
  --summary TEXT          what to say first
  --only-proved           jml: write only what is proved; --output is a folder
  --all-notes             repeat the notes that an earlier round exported

Options of notes:
  --add TEXT              write a note, [--at FILE:LINE] [--blocking]
  --resolve ID, --reopen ID
  --description FILE      keep the text of the pull request beside the review

Exit status: 0 analysed, 1 a --fail-on rule fired, 2 wrong usage, 3 could not analyse.
</source>
        <translation>Invar 显示一次提交改变了哪些行为。

用法：
  invar [open] [选项]          在工作台中审查 HEAD
  invar open [REV] [选项]      在工作台中审查一次提交或一个范围
  invar analyze [REV] [选项]   输出审查结果
  invar export [REV] [选项]    导出审查结果和批注
  invar notes [REV] [选项]     列出、添加或解决批注
  invar dismiss [RULE METHOD]    永久忽略某条重构建议；--undo 撤销
  invar select [REV] [选项]      列出可能受更改影响的测试
  invar minimize [REV] [选项]    列出测试套件的最优小子集
  invar history RANGE [选项]     逐个审查提交，并跟踪 --methods
  invar prepare RANGE          获取这些提交所需的一切，供 --offline 使用
  invar infer FILE...          输出 Daikon 跟踪文件的不变式
  invar demo [--python] [DIR]  创建并审查演示仓库
  invar doctor                 检查工具、项目和沙箱
  invar cache [clear|limit 大小] 查看、清空或限制缓存；批注不受影响

REV 可以是一次提交（与其第一个父提交比较；默认为 HEAD）、OLD..NEW 或
BASE...TOPIC（与合并基比较），也可以换成已保存的审查 FILE.invar。

选项：
  -C DIR                  仓库（默认为当前文件夹）
  --worktree              将未提交的更改与 HEAD 比较
  --trust                 仅本次允许运行仓库中的代码
  --methods REGEX         将这些方法也视为已更改并加以审查
  --common-tests          在 source 模式中只用两边都能运行的测试
  --all-tests             也重新运行更改无法触及的测试
  --test-timeout SECONDS  单个测试的时限（默认 120）
  --budget TIME           在限时（如 90s、5m）内给出最佳审查；再次运行可继续
  --since COMMIT          与指定的较早一轮比较，而非最近一轮
  --own-environments      在缓存中安装每个提交的 Python 包
  --also generate         同时在每处改动的两个版本上运行生成的调用
  --also prove            证明或推翻已更改 Java 方法的不变式
  --also warnings         静态分析器新增或已修复的警告
  --query-time TIME       求解器处理一个问题的时间（默认：10s）
  --offline               不使用网络
  --jobs N                使用的核心数（默认全部）
  --cache-dir DIR         存放构建和记录的位置
  --no-cache              全部重新构建和运行，不保留任何内容
  -h, --help, --version

analyze 和 export 的选项（前两项也适用于 infer）：
  --format F              analyze：text（默认）或 json
                          export：markdown（默认）、html、sarif、github、
                          gerrit、review 或 jml
  --output FILE           写入文件
  --save FILE.invar       同时保存完整的审查，可在任何机器上打开
  --complete              不作省略，并列出未变的不变式
  --fail-on RULE,...      有此类规则（如 divergence）的发现时以 1 退出
  --each-commit           同时单独审查范围内的每次提交

生成调用的选项：
  --generate-budget 时间  每个类或函数的时间（默认：10s）
  --seed N                生成另一组调用
  --reproducers 目录      为发现的每个差异保存一个测试
  --generated-evidence    同时指出它们打破了哪些不变式
  --generate-unconfined   在沙箱不可用时也允许运行

select 和 minimize 的选项（另有 --format 和 --output）：
  --filter TOOL           输出供 maven、gradle 或 pytest 使用的参数
  --why                   select：给出每个测试的理由
  --keep WHAT,...         statements（默认）、branches、invariants、nothing
  --time-budget TIME      保留的测试总共可用的时间
  --prefer AIM,...        tests、time、failures、least:列名、most:列名；按顺序，
                          或各带权重，如 tests=2,time=1
  --figures FILE.csv      含这些列的文件，每个测试一行
  --solver-time TIME      何时接受目前的最好结果（默认：30s）

history 的选项（另有 --format 和 --output）：
  --first-break PREDICATE 查找它在 --methods 中首次不成立的提交
  --executor slurm        以作业数组运行；也用于 analyze，此时
  --shares N              指定推断不变式的作业数（默认：4）

export 的选项：
  --decision D            approve、comment 或 request-changes
  --summary TEXT          开头的总结
  --only-proved           jml：只写出已证明的内容；--output 是文件夹
  --all-notes             重复较早一轮已导出的批注

notes 的选项：
  --add TEXT              写一条批注，[--at FILE:LINE] [--blocking]
  --resolve ID, --reopen ID
  --description FILE      将拉取请求的文字保存在审查旁

退出状态：0 已分析，1 触发了 --fail-on 规则，2 用法错误，3 无法分析。
</translation>
    </message>
    <message>
        <source>Running the static analysers</source>
        <translation>正在运行静态分析器</translation>
    </message>
    <message>
        <source>Its documentation lists only %1.</source>
        <translation>其文档只列出了 %1。</translation>
    </message>
    <message>
        <source>It says: “%1”</source>
        <translation>文档写道：“%1”</translation>
    </message>
    <message>
        <source>%1 throws %2.</source>
        <translation>%1 抛出 %2。</translation>
    </message>
    <message>
        <source>That was so before the commit.</source>
        <translation>此次提交之前就是如此。</translation>
    </message>
    <message>
        <source>%1: undocumented %2</source>
        <translation>%1：未记入文档的 %2</translation>
    </message>
    <message>
        <source>%1: throws %2, documents another</source>
        <translation>%1：抛出 %2，文档写的却是别的异常</translation>
    </message>
    <message>
        <source>%1 reads %2</source>
        <translation>%1 读取 %2</translation>
    </message>
    <message>
        <source>%1 writes %2</source>
        <translation>%1 写入 %2</translation>
    </message>
    <message>
        <source>%1 reads and writes %2</source>
        <translation>%1 读写 %2</translation>
    </message>
    <message>
        <source>%1 changes %2</source>
        <translation>%1 修改 %2</translation>
    </message>
    <message>
        <source>%1: may no longer be thread-safe</source>
        <translation>%1：可能不再线程安全</translation>
    </message>
    <message>
        <source>%1: thread safety is not documented</source>
        <translation>%1：文档未说明线程安全性</translation>
    </message>
    <message>
        <source>%1: now seems thread-safe</source>
        <translation>%1：现在似乎是线程安全的</translation>
    </message>
    <message>
        <source>By an estimate from its code, the class was thread-safe, and no longer is.</source>
        <translation>根据代码估计，该类原先是线程安全的，现在不再是。</translation>
    </message>
    <message>
        <source>By an estimate from its code, the class no longer guards all that it did.</source>
        <translation>根据代码估计，该类不再保护原先保护的全部内容。</translation>
    </message>
    <message>
        <source>By an estimate from its code, the class is thread-safe.</source>
        <translation>根据代码估计，该类是线程安全的。</translation>
    </message>
    <message>
        <source>By an estimate from its code, the class is not thread-safe.</source>
        <translation>根据代码估计，该类不是线程安全的。</translation>
    </message>
    <message>
        <source>%1 (line %2)</source>
        <translation>%1（第 %2 行）</translation>
    </message>
    <message>
        <source>No lock guards %1: %2.</source>
        <translation>没有锁保护 %1：%2。</translation>
    </message>
    <message>
        <source>Its documentation says: “%1”</source>
        <translation>其文档写道：“%1”</translation>
    </message>
    <message>
        <source>If that is meant, its Javadoc could say: “%1”</source>
        <translation>如果这是有意的，Javadoc 可以写：“%1”</translation>
    </message>
    <message>
        <source>“%1” is no table of an analyser.</source>
        <translation>“%1”不是分析器的表。</translation>
    </message>
    <message>
        <source>Write [analysers.NAME], with letters, digits and hyphens in the name, and “command” below that.</source>
        <translation>请写 [analysers.NAME]，名称由字母、数字和连字符组成，并在其下写“command”。</translation>
    </message>
    <message>
        <source>[%1] has no “command”.</source>
        <translation>[%1] 没有“command”。</translation>
    </message>
    <message>
        <source>Name one that prints SARIF, or that writes the file which “sarif” names.</source>
        <translation>请指定一条输出 SARIF 的命令，或一条写入“sarif”所指文件的命令。</translation>
    </message>
    <message>
        <source>SpotBugs needs a JDK of version %1 or later.</source>
        <translation>SpotBugs 需要 %1 或更高版本的 JDK。</translation>
    </message>
    <message>
        <source>Install one beside the project&apos;s own.</source>
        <translation>请在项目自己的 JDK 之外再安装一个。</translation>
    </message>
    <message>
        <source>SpotBugs could not be had through Maven. %1</source>
        <translation>无法通过 Maven 获取 SpotBugs。%1</translation>
    </message>
    <message>
        <source>With Maven installed and a network, “invar prepare --also warnings” fetches %1.</source>
        <translation>在装有 Maven 且联网时，“invar prepare --also warnings”会获取 %1。</translation>
    </message>
    <message>
        <source>A command under [analysers.SpotBugs] in .invar.toml can take its place.</source>
        <translation>可以用 .invar.toml 中 [analysers.SpotBugs] 下的命令代替它。</translation>
    </message>
    <message>
        <source>ruff is neither beside %1 nor on the PATH.</source>
        <translation>ruff 既不在 %1 旁边，也不在 PATH 中。</translation>
    </message>
    <message>
        <source>Install it: %1</source>
        <translation>请安装它：%1</translation>
    </message>
    <message>
        <source>The project&apos;s settings may need a newer ruff.</source>
        <translation>项目的设置可能需要更新版本的 ruff。</translation>
    </message>
    <message>
        <source>%1: %2 new, %3 fixed, %4 in both commits and hidden</source>
        <translation>%1：新增 %2 条，修复 %3 条，两次提交都有的 %4 条已隐藏</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>A class seems to be more or less thread-safe than it was, or than it says.</source>
        <translation>某个类的线程安全性似乎与之前或与其声称的不同。</translation>
    </message>
    <message>
        <source>A static analyser warns of the new source, and did not of the old.</source>
        <translation>静态分析器对新源码发出警告，对旧源码则没有。</translation>
    </message>
    <message>
        <source>A method throws another exception than its documentation lists.</source>
        <translation>方法抛出的异常与其文档所列的不同。</translation>
    </message>
    <message>
        <source>A method throws an exception, and its documentation lists none.</source>
        <translation>方法抛出异常，而其文档未列出任何异常。</translation>
    </message>
    <message>
        <source>Thread safety was not estimated. %1</source>
        <translation>未估计线程安全性。%1</translation>
    </message>
    <message>
        <source>It throws %1.</source>
        <translation>它抛出 %1。</translation>
    </message>
    <message>
        <source>Looking for undocumented exceptions</source>
        <translation>正在查找未记入文档的异常</translation>
    </message>
    <message>
        <source>No generated call was held against the documentation of: %1.</source>
        <translation>以下各项的文档未与生成的调用对照：%1。</translation>
    </message>
    <message>
        <source>Install the program that the command under [analysers.%1] names.</source>
        <translation>请安装 [analysers.%1] 下的命令所用的程序。</translation>
    </message>
    <message>
        <source>Check “command” and “sarif” under [analysers.%1] in .invar.toml.</source>
        <translation>请检查 .invar.toml 中 [analysers.%1] 下的“command”和“sarif”。</translation>
    </message>
    <message>
        <source>The output of %1</source>
        <translation>%1 的输出</translation>
    </message>
    <message>
        <source>%1 is not valid SARIF: %2</source>
        <translation>%1 不是有效的 SARIF：%2</translation>
    </message>
    <message>
        <source>Have the analyser write SARIF 2.1, and nothing else, there.</source>
        <translation>请让分析器只在该处写入 SARIF 2.1。</translation>
    </message>
    <message>
        <source>it is empty.</source>
        <translation>内容为空。</translation>
    </message>
    <message>
        <source>%1 in line %2.</source>
        <translation>第 %2 行：%1。</translation>
    </message>
    <message>
        <source>it has no list of “runs” of version 2.</source>
        <translation>缺少第 2 版的“runs”列表。</translation>
    </message>
    <message>
        <source>a run has no list of “results”.</source>
        <translation>某次运行缺少“results”列表。</translation>
    </message>
    <message>
        <source>a result has no “message”.</source>
        <translation>某个结果缺少“message”。</translation>
    </message>
    <message>
        <source>%1: new warning %2</source>
        <translation>%1：新警告 %2</translation>
    </message>
    <message>
        <source>Running %1 on both commits</source>
        <translation>正在对两次提交运行 %1</translation>
    </message>
    <message>
        <source>The warnings of %1 were not compared. %2</source>
        <translation>未比较 %1 的警告。%2</translation>
    </message>
    <message>
        <source>Run the static analysers</source>
        <translation>运行静态分析器</translation>
    </message>
    <message>
        <source>A doubt from documentation or static analysis</source>
        <translation>来自文档或静态分析的疑点</translation>
    </message>
    <message>
        <source>--fail-on is an option of analyze and export.</source>
        <translation>--fail-on 是 analyze 和 export 的选项。</translation>
    </message>
    <message>
        <source>This review was saved without warnings.</source>
        <translation>此评审保存时不含警告。</translation>
    </message>
    <message>
        <source>Make it again with --also warnings.</source>
        <translation>请使用 --also warnings 重新生成。</translation>
    </message>
    <message>
        <source>Its documentation lists no exception.</source>
        <translation>其文档未列出任何异常。</translation>
    </message>
    <message>
        <source>%1: claims to be thread-safe, and may not be</source>
        <translation>%1：声称线程安全，但可能并非如此</translation>
    </message>
    <message>
        <source>%1 failed with status %2.</source>
        <translation>%1 运行失败，状态为 %2。</translation>
    </message>
    <message>
        <source>No static analyser ran. They need a Java or Python project that builds on both sides.</source>
        <translation>没有运行静态分析器。它们需要两侧都能构建的 Java 或 Python 项目。</translation>
    </message>
    <message>
        <source>%1 says that the analyser failed.</source>
        <translation>%1 表明分析器运行失败。</translation>
    </message>
    <message>
        <source>Run it in a fresh clone to see why.</source>
        <translation>请在新的克隆中运行它以查看原因。</translation>
    </message>
</context>
</TS>
